// Makes the flat records of the player's file.
import type { Belongings } from '../belongings.ts';
import {
  type Deal,
  dateOf,
  type ForLeaderboards,
  hasRunOut,
  isForLeaderboards,
  isRanked,
  isRun,
  isTimed,
} from '../deal.ts';
import { currentPlayer, isWithdrawn, type LocalPlayer, ownerOf, type Roster } from '../roster.ts';
import type { FlatDeal, FlatKey, FlatRecords, FlatSigner, FlatWin } from './flat-records.ts';

function signerOf(player: LocalPlayer | null | undefined): FlatSigner | null {
  return player?.profile ? { ...player.profile, key: player.key, id: player.id } : null;
}

/** A rename in a file may have been sent since, so it must not overtake a later one. */
function keyOf({ profile, mayBeBehind, ...rest }: LocalPlayer): FlatKey {
  return { ...rest, player: profile };
}

function winOf(deal: ForLeaderboards, roster: Roster): FlatWin {
  const { naming, status, reply, tries } = deal.delivery;
  const player = ownerOf(deal.delivery, roster);
  const withdrawn = isWithdrawn(deal.delivery, roster);
  const date = dateOf(deal);
  // An erasure has taken off each win that stood under the key.
  const isErased = withdrawn && reply?.player?.id !== undefined && reply.player.id === player?.id;
  const acceptedAs = reply?.player && !withdrawn ? 'ranked' : 'needs-name';
  return {
    ...{ seed: deal.seed, game: deal.game, actions: deal.words.join(' '), times: deal.times },
    ...(date && { daily: { date, dealId: deal.id } }),
    ticket: deal.ticket?.ticket ?? '',
    deal: deal.ticket?.deal ?? 0,
    wonAt: deal.outcome.wonAt,
    player: signerOf(player),
    ...(withdrawn && { withdrawn }),
    state: status.kind === 'accepted' ? acceptedAs : status.kind,
    problem: ('problem' in status && status.problem) || null,
    reply: isErased ? { ...reply, player: undefined } : reply,
    ...{ naming, tries },
  };
}

function lineOf(deal: Deal): FlatDeal {
  const { id, game, seed, dealtAt, origin, mode, help, outcome, score, words, times } = deal;
  const ranked = isRanked(deal);
  const timed = isTimed(deal);
  const win =
    outcome.kind === 'won'
      ? { timeMs: outcome.timeMs, wonAt: outcome.wonAt, day: outcome.day }
      : null;
  return {
    ...{ id, game, seed, dealtAt, ranked, win },
    assisted: help !== null || !timed,
    coached: help !== null,
    ...(help && { timed }),
    ...(help === 'review' && { reviewed: true }),
    ...(mode.kind === 'relaxed' && { relaxed: true }),
    ...(hasRunOut(deal) && { ranOut: true }),
    ...(!deal.isBegun && { untouched: true }),
    daily: dateOf(deal) ?? null,
    ...(origin.kind === 'daily' && { isForStreak: origin.isForStreak }),
    ...(score !== undefined && outcome.kind !== 'open' && { score }),
    ...(isRun(deal) && { run: deal.origin, verdict: deal.verdict }),
    log:
      (isRun(deal) || (win && !ranked)) && words.length > 0
        ? { actions: words.join(' '), times }
        : null,
  };
}

export function flatten({ roster, friends, challenges, deals }: Belongings): FlatRecords {
  return {
    player: signerOf(currentPlayer(roster)),
    keys: roster.players.map(keyOf),
    friends,
    challenges,
    wins: deals.filter(isForLeaderboards).map((deal) => winOf(deal, roster)),
    deals: deals.map(lineOf),
  };
}

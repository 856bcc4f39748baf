// Makes deals and a roster of flat records.
import { countActions, splitActions } from '../../engine/replay-words.ts';
import { localDay, parseDate } from '../../protocol/periods.ts';
import { randomHex } from '../../protocol/tickets.ts';
import type { Belongings } from '../belongings.ts';
import type { Deal, Delivery, Mode, Origin } from '../deal.ts';
import {
  currentPlayer,
  type LocalPlayer,
  newPlayer,
  playersNamed,
  type Roster,
  withPlayer,
} from '../roster.ts';
import type { FlatDeal, FlatKey, FlatRecords, FlatSigner, FlatWin } from './flat-records.ts';

function playerOfKey({ player, problem, ...rest }: FlatKey): LocalPlayer {
  const refusal = problem && !rest.isWaiting ? 'refused' : null;
  return { ...rest, profile: player, problem: problem === 'held' ? problem : refusal };
}

/** Gives each signer a key. A plain name takes that of a player who has the name, here or there. */
class KeyFinder {
  /** The players whom the records bring. */
  roster: Roster;

  constructor(
    private readonly device: Roster,
    { keys }: FlatRecords,
  ) {
    this.roster = { current: null, players: keys.map(playerOfKey) };
  }

  keyOf(signer: FlatSigner): string {
    const { players } = this.roster;
    if (players.some(({ key }) => key === signer.key)) return signer.key as string;
    const known = [this.device, this.roster].flatMap((each) => playersNamed(each, signer.name));
    if (!signer.key && known[0]) return known[0].key;
    const player = newPlayer(signer.key ?? randomHex(), signer);
    this.roster = withPlayer(this.roster, player);
    return player.key;
  }
}

function deliveryOf(win: FlatWin, keyOf: (signer: FlatSigner) => string): Delivery {
  const { player, withdrawn, state, problem, naming, reply, tries } = win;
  const isStranger = !player && state === 'ranked';
  const unsigned = withdrawn ? 'withdrawn' : isStranger ? 'stranger' : 'nobody';
  const owner: Delivery['owner'] = player
    ? { kind: 'player', key: keyOf(player) }
    : { kind: unsigned };
  let status: Delivery['status'] = { kind: 'accepted' };
  if (state === 'refused') status = { kind: 'refused', problem: problem ?? 'bad-request' };
  if (state === 'waiting' || (state === 'needs-name' && withdrawn && reply?.player)) {
    status = { kind: 'waiting', insists: false };
  }
  return { owner, naming, status, reply, tries };
}

/** A win from before deals were recorded counts like any other. */
function lineOfWin({ game, seed, daily, times, wonAt }: FlatWin): FlatDeal {
  const timeMs = times.at(-1) ?? 0;
  return {
    ...{ id: daily?.dealId ?? seed, game, seed, dealtAt: wonAt - timeMs },
    ...{ ranked: !daily, assisted: false, daily: daily?.date ?? null },
    win: { timeMs, wonAt },
    log: null,
  };
}

function originOf({ daily, ranked, assisted, isForStreak, win, run }: FlatDeal): Origin {
  if (run) return run;
  if (!daily) return { kind: ranked ? 'new' : 'chosen' };
  // An untimed game can be won any number of days after it was dealt.
  const isLate = assisted && win && (win.day ?? localDay(win.wonAt)) > (parseDate(daily) ?? 0);
  return {
    kind: 'daily',
    date: daily,
    isForStreak: isForStreak === undefined || (isForStreak && !isLate),
  };
}

function modeOf({ ranked, relaxed, assisted, coached, reviewed, timed, run }: FlatDeal): Mode {
  if (run) return { kind: 'challenge' };
  if (ranked) return { kind: 'ranked' };
  if (relaxed) return { kind: 'relaxed' };
  if (!assisted) return { kind: 'practice', reason: 'chosen' };
  const isTimed = timed ?? (coached !== false && !reviewed);
  return isTimed ? { kind: 'practice', reason: 'coached' } : { kind: 'untimed' };
}

function dealOf(line: FlatDeal, win: FlatWin | undefined, delivery: Delivery | null): Deal {
  const { id, game, seed, dealtAt, assisted, coached = assisted, reviewed, untouched } = line;
  const { actions, times } = win ?? line.log ?? { actions: '', times: [] };
  const words = actions ? splitActions(actions) : [];
  // Storage can miss a game's end, and take its win.
  const won = line.win ?? (win && lineOfWin(win).win);
  const moves = actions ? countActions(words).moves : null;
  return {
    ...{ id, game, seed, dealtAt, words, times, delivery },
    ...(line.score !== undefined && { score: line.score }),
    ...(line.verdict && { verdict: line.verdict }),
    origin: originOf(line),
    mode: win ? { kind: 'ranked' } : modeOf(line),
    help: reviewed ? 'review' : coached ? 'coach' : null,
    isBegun: !!won || !untouched,
    outcome: won
      ? { ...won, kind: 'won', day: won.day ?? localDay(won.wonAt), moves }
      : { kind: 'left', ranOut: !!line.ranOut },
    ticket: win ? { ticket: win.ticket, deal: win.deal, fresh: false } : null,
  };
}

/** A ranked win's deal is the one with its seed, and a daily win names its own. */
const linkOfWin = ({ daily, seed }: FlatWin): string => daily?.dealId ?? seed;
const linkOfLine = ({ ranked, seed, id }: FlatDeal): string => (ranked ? seed : id);

/** `device` is what the records will be added to. */
export function unflatten(records: FlatRecords, device: Belongings): Belongings {
  const finder = new KeyFinder(device.roster, records);
  const { player, friends, challenges = [] } = records;
  // A plain name has no key to bring, so the device's own player stands.
  const current =
    player && (player.key || !currentPlayer(device.roster)) ? finder.keyOf(player) : null;

  const wins = new Map(records.wins.map((win) => [linkOfWin(win), win]));
  const linked = new Set(records.deals.map(linkOfLine));
  const unlinked = [...wins.values()].filter((win) => !linked.has(linkOfWin(win)));
  const rankedIds = new Map(
    device.deals.filter((deal) => deal.mode.kind === 'ranked').map(({ seed, id }) => [seed, id]),
  );
  const held = new Map(device.deals.map(({ id, delivery }) => [id, delivery]));

  const deals = [...records.deals, ...unlinked.map(lineOfWin)].map((line) => {
    // A ranked seed is dealt once, whatever its record is called.
    const id = (line.ranked && rankedIds.get(line.seed)) || line.id;
    const win = wins.get(linkOfLine(line));
    const own = held.get(id);
    // A name that the device has since changed must not come back as a player.
    const isStale = win && own && own.naming > win.naming;
    const delivery = isStale ? own : win && deliveryOf(win, (signer) => finder.keyOf(signer));
    return dealOf({ ...line, id }, win, delivery ?? null);
  });
  return { roster: { ...finder.roster, current }, friends, challenges, deals };
}

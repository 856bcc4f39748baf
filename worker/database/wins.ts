import { nameKey } from '../../src/protocol/names.ts';
import type { WinReply, WinRequest } from '../../src/protocol/wins.ts';
import type { ClockVerdict, Stamp } from '../clock.ts';
import { BANNED_NAME, REMOVED_WIN, type Refusal, refusal } from '../refusals.ts';
import { countMove, refuseMove, refuseSpent, senderValues } from './allowances.ts';
import type { Connection } from './batches.ts';
import { COUNT_NEW_NAME, FORGET_OLD_NAMES, MOST_NEW_NAMES } from './floods.ts';
import { type HomeContest, makePeriod } from './leaderboards.ts';
import { makePlayerOwner } from './owners.ts';
import { isSameLog, type Log } from './packing.ts';
import type { Values } from './parameters.ts';
import {
  type Identity,
  identify,
  isSenderBanned,
  nameValues,
  type Scrutiny,
} from './player-facts.ts';
import { makeReplay, parseReplay, REPLAY } from './replays.ts';
import { parseSettings, READ_SETTINGS, type Settings } from './settings.ts';
import { type Decision, transact } from './transaction.ts';
import { WIN_FACTS, type WinFacts } from './win-facts.ts';
import {
  applyClaim,
  type Claim,
  isOutdated,
  isRepeat,
  type Signature,
  type WinNaming,
} from './win-naming.ts';
import {
  followingWrites,
  INSERT_PLAYER,
  INSERT_WIN,
  namingValues,
  newPlayerValues,
  UPDATE_WIN,
} from './win-writes.ts';

export interface VerifiedWin extends Log, HomeContest {
  /** The seed, unless it is a daily win. */
  winId: string;
  seed: string;
  timeMs: number;
  moves: number;
  undos: number;
  clock: ClockVerdict;
}

export interface WinScrutiny extends Scrutiny {
  doubtPlay(settings: Settings, signature: Signature | null): Promise<number>;
}

type NamingRequest = Pick<WinRequest, 'player' | 'withdraw' | 'naming'>;

type Stored = { ok: true; reply: WinReply; stamp: Stamp } | Refusal;

/** One request, with what the database said about it. */
interface Case extends NamingRequest {
  win: VerifiedWin;
  identity: Identity | null;
  scrutiny: WinScrutiny;
  facts: WinFacts;
  settings: Settings;
}

const READ_REPLAY = `SELECT ${REPLAY} AS replay FROM wins AS win WHERE seed = @winId`;

/** Stores a win, names it and updates its leaderboards. A repeat writes nothing. */
export async function storeWin(
  db: Connection,
  win: VerifiedWin,
  { player, withdraw, naming }: NamingRequest,
  scrutiny: WinScrutiny,
): Promise<Stored> {
  const identity = player?.key ? await identify(player.key) : null;
  const values = {
    winId: win.winId,
    ...(identity ?? { playerId: null }),
    ...nameValues(player?.name),
    ...senderValues(scrutiny),
  };
  return transact<WinFacts, [Record<string, unknown>[], { replay: string }[]], Stored>(
    db,
    { facts: WIN_FACTS, others: [READ_SETTINGS, READ_REPLAY], values },
    async (facts, [settingRows, [stored]]) => {
      if (stored && !isSameLog(await parseReplay(stored.replay), win)) {
        return { result: refusal('deal-already-won') };
      }
      const settings = parseSettings(settingRows);
      return decide({ win, player, withdraw, naming, identity, scrutiny, facts, settings });
    },
  );
}

async function decide(request: Case): Promise<Decision<Stored>> {
  const { win, facts, scrutiny, settings } = request;
  const stamp = facts.stamp ?? win.clock;
  if ('code' in stamp) return { result: stamp };

  const claim = makeClaim(request);
  const isCurrent = !isOutdated(request.naming, facts.naming?.naming ?? 0);
  if (isCurrent && isSenderBanned(facts)) return { result: BANNED_NAME };

  const before = facts.naming ?? {
    ...{ shown: null, held: null, isTakenOff: false, naming: 0 },
    doubts: await scrutiny.doubtPlay(settings, claim?.signature ?? null),
  };
  // A removed win follows its name like any other, so that it comes back under the right one.
  const applies =
    claim && isCurrent && !isRepeat(before, claim) && !(facts.isForgotten && claim.signature);
  const after = applies ? await applyClaim(before, claim) : before;
  const result: Stored = facts.isRemoved
    ? REMOVED_WIN
    : { ok: true, reply: makeReply(win, stamp, after, scrutiny.holds), stamp };
  if (facts.stamp && !applies) return { result };

  const signature = applies ? claim.signature : null;
  const present = before.held ?? before.shown;
  const changesCountry = !!signature && !!present && signature.country !== present.country;
  if (changesCountry && facts.hasMovedEnough) return { result: refuseMove(scrutiny) };
  // A win and its first name are free. Taking a name off is paid for, but never refused.
  const isFree = !present && !before.isTakenOff;
  const takesOff = !!present && !signature;
  if (facts.isSenderSpent && !isFree && !takesOff) return { result: refuseSpent(scrutiny) };

  const row = facts.stamp ? { writes: [UPDATE_WIN], values: {} } : await makeRow(win, stamp);
  const createsPlayer = signature?.id && !facts.player;
  return {
    result,
    payer: isFree ? undefined : scrutiny,
    writes: [
      ...(createsPlayer ? [INSERT_PLAYER] : []),
      ...row.writes,
      ...followingWrites(before, after),
      ...(changesCountry ? [countMove('@winId')] : []),
      ...(signature ? [FORGET_OLD_NAMES] : []),
      ...(signature && !facts.isOwnerKnown ? [COUNT_NEW_NAME] : []),
    ],
    values: {
      ...row.values,
      ...namingValues(before, after),
      ...(createsPlayer && newPlayerValues(signature, doubtsOf(signature, after))),
    },
  };
}

/** A known player stands as they are stored, and so as nobody if they are erased. */
function makeClaim(request: Case): Claim | null {
  const { player, withdraw, naming, identity, facts, scrutiny, settings } = request;
  const known = facts.player;
  if (!(player || withdraw) || (known && known.keyHash !== identity?.keyHash)) return null;

  const named = known ? known.named : player;
  const id = identity?.playerId ?? null;
  const signature = named && {
    name: named.name,
    country: named.country,
    id,
    owner: known?.owner ?? (id ? makePlayerOwner() : nameKey(named.name)),
  };
  return {
    signature: signature ?? null,
    naming,
    holds: scrutiny.holds,
    isFlooding: facts.newNames + (facts.isOwnerKnown ? 0 : 1) > MOST_NEW_NAMES,
    doubtName() {
      if (known) return known.doubts;
      return !named || (facts.isNameApproved && !id) ? 0 : scrutiny.doubtName(named.name, settings);
    },
    doubtPlay: () => scrutiny.doubtPlay(settings, signature ?? null),
  };
}

/** The doubts that came with a signature, whether it is held or shown. */
function doubtsOf({ name }: Signature, { shown, held, doubts }: WinNaming): number {
  return (held?.doubts ?? 0) | (shown?.name === name ? (doubts ?? 0) : 0);
}

async function makeRow(
  win: VerifiedWin,
  { timing, wonAt, arrivedAt }: Stamp,
): Promise<{ writes: string[]; values: Values }> {
  const { game, period, timeMs, moves, undos } = win;
  const replay = await makeReplay(win);
  const verdict = { game, period: makePeriod(period), timeMs, moves, undos };
  return {
    writes: [INSERT_WIN, ...replay.writes],
    values: { ...verdict, timing, wonAt, arrivedAt, ...replay.values },
  };
}

/** A held name is echoed, or an installed app would send it for ever. */
function makeReply(
  win: VerifiedWin,
  { timing }: Stamp,
  named: WinNaming,
  holds: boolean,
): WinReply {
  const { shown, held, isTakenOff, naming, doubts } = named;
  const { seed, timeMs, moves, undos } = win;
  const winId = win.period.kind === 'day' ? win.winId : undefined;
  const present = held ?? shown;
  const player = present && {
    ...(present.id && { id: present.id }),
    name: present.name,
    country: present.country,
  };
  const isHeld = held || (holds && !shown && !isTakenOff && doubts);
  return {
    ...{ seed, winId, timing, timeMs, moves, undos, naming },
    ...(player && { player }),
    ...(isHeld && { held: true, shownAs: shown?.name }),
  };
}

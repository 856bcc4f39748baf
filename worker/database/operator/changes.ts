/**
 * The shape of the operator's batches, which the commands and the page both send. Each chooses its
 * wins, changes them, and brings their entries up to date, so it takes the same few statements for
 * one win as for thousands.
 */

import { banOfPlayer, FORGOTTEN, isBanned, isRemoved, REMOVED } from '../bans.ts';
import { choose, SETTLE_CHOSEN } from '../chosen.ts';
import { HELD_NAME, JOIN_NAMES } from '../held-names.ts';
import { NAME } from '../owners.ts';
import type { Values } from '../parameters.ts';

type Row = Record<string, unknown>;

/** Runs statements with named parameters as one batch, and gives each one's rows. */
export type RunBatch = (batch: string[], values?: Values) => Promise<Row[][]>;

export interface Change {
  /** Selects the `seed` of each win concerned. */
  wins: string;
  /** If this holds for any chosen `win`, which is null for an unknown id, none is changed. */
  isUnfit?: string;
  statements: string[];
  /** A query whose rows come second. It sees the database as it was. */
  alsoRead?: string;
}

/** A win as it was before the change. Its game is null if there is no such win. */
export interface ChosenWin {
  winId: string;
  game: string | null;
  period: string;
  name: string | null;
  /** The name that a held rename, of the win or of its player, would give it. */
  newName: string | null;
  /** By a removal or a ban. */
  isOff: 0 | 1;
  isBanned: 0 | 1;
}

/** Takes `@winIds`, a JSON array. */
export const BY_ID = 'SELECT DISTINCT value AS seed FROM json_each(@winIds)';

export const IS_BY_REMOVAL = `cause IN ('${REMOVED}', '${FORGOTTEN}')`;

/** No name holds a control character, so one can mark the spaces that follow another. */
export function tidied(key: string): string {
  const marked = `replace(${key}, ' ', ' ' || char(1))`;
  return `trim(replace(replace(${marked}, char(1) || ' ', ''), char(1), ''))`;
}

// The rest are for a `win` with `JOIN_NAMES`.

const HELD_KEY = 'ifnull(held_player.name_key, held.owner)';

/** The key of the name that it shows, or else of the one that is held for it. */
export const NAME_KEY_OF_WIN = `coalesce(
  player.name_key, iif(win.name IS NULL, NULL, ${tidied('win.owner')}), ${HELD_KEY})`;

const PLAYER_ID = `iif(${NAME} IS NULL, held_player.id, player.id)`;

/** Whether a row of `bans` covers it. */
export const BAN_COVERS_WIN = `
  bans.name_key IN (${NAME_KEY_OF_WIN}, iif(win.name IS NULL, NULL, win.owner), ${banOfPlayer(PLAYER_ID)})`;

/** The name that is held for it, unless that is banned and so cannot be approved. */
export const WAITING_NAME = `iif(${isBanned(HELD_KEY)}, NULL, ${HELD_NAME})`;

/** The same for its player's rename. */
export function waitingRename(column: 'held_name' | 'held_doubts'): string {
  const of = (name: string): string =>
    `iif(held.seed IS NULL, player.${name}, held_player.${name})`;
  return `iif(${isBanned(of('held_key'))}, NULL, ${of(column)})`;
}

/** Selects `@winId` if it has not been removed, and approving it would show `@name`. */
export const WIN_AS_SEEN = `
  SELECT win.seed FROM wins AS win ${JOIN_NAMES} WHERE win.seed = @winId AND NOT ${isRemoved('win.seed')}
    AND coalesce(${waitingRename('held_name')}, ${WAITING_NAME}, ${NAME}) IS @name`;

/** The rows of the first statement are `ChosenWin`s. A dry run only reads. */
export function makeBatch(change: Change, isDryRun = false): string[] {
  const { wins, isUnfit, statements, alsoRead = 'SELECT NULL WHERE FALSE' } = change;
  const describe = (seeds: string): string => `
    SELECT asked.seed AS winId, win.game, win.period, ifnull(${NAME}, ${HELD_NAME}) AS name,
      ifnull(${waitingRename('held_name')}, ${WAITING_NAME}) AS newName,
      ${isRemoved('asked.seed')} AS isOff,
      EXISTS (SELECT * FROM removals WHERE seed = asked.seed AND NOT ${IS_BY_REMOVAL})
        OR EXISTS (SELECT * FROM bans WHERE ${BAN_COVERS_WIN}) AS isBanned
    FROM ${seeds} AS asked LEFT JOIN wins AS win ON win.seed = asked.seed ${JOIN_NAMES}`;
  if (isDryRun) return [describe(`(${wins})`), alsoRead];

  const giveUp = `
    DELETE FROM chosen WHERE (SELECT count(*) FROM chosen LEFT JOIN wins AS win USING (seed) WHERE ${isUnfit})`;
  return [
    choose(wins),
    describe('chosen'),
    alsoRead,
    ...(isUnfit ? [giveUp] : []),
    ...statements,
    ...SETTLE_CHOSEN,
  ];
}

/** Gives the wins concerned as they were, and the rows of the change's `alsoRead`. */
export async function applyChange(
  run: RunBatch,
  change: Change,
  values: Values,
  isDryRun = false,
): Promise<[ChosenWin[], Row[]]> {
  const results = await run(makeBatch(change, isDryRun), values);
  return results.slice(isDryRun ? 0 : 1) as [ChosenWin[] & Row[], Row[]];
}

export function idsOf(wins: ChosenWin[]): string[] {
  return wins.map(({ winId }) => winId);
}

/**
 * The shape of the operator's batches. No route runs them: the command line sends them to the
 * database. Each puts its wins in `chosen`, changes them, and brings their entries up to date, so
 * it takes the same few statements for one win as for thousands.
 */

import { updateEntriesOfWins } from '../entries.ts';
import { isWaiting } from '../held-names.ts';
import { playerIdIn } from '../owners.ts';

export interface Change {
  /** Selects the `seed` of each win concerned. */
  wins: string;
  /** If this holds for any chosen `win`, which is null for an unknown id, none is changed. */
  isUnfit?: string;
  statements: string[];
  /** A query whose rows come second. It sees the database as it was. */
  alsoRead?: string;
}

/** A win as it was before the change. All but the id is null if there is no such win. */
export interface ChosenWin {
  winId: string;
  contest: string | null;
  name: string | null;
  /** The name that a held rename, of the win or of its player, would give it. */
  newName: string | null;
  removed: number;
  isBanned: 0 | 1;
}

/** Bits of `wins.removed`. The first release knows only the first, and uses it for bans too. */
export const BY_REMOVAL = 1;
export const BY_BAN = 2;

export const IS_CHOSEN = 'seed IN (SELECT seed FROM chosen)';
export const WIN_IS_CHOSEN = `win.${IS_CHOSEN}`;

/** Takes `@winIds`, a JSON array. */
export const BY_ID = 'SELECT DISTINCT value AS seed FROM json_each(@winIds)';

/** The rows of the first statement are `ChosenWin`s. A dry run only reads. */
export function makeBatch(change: Change, isDryRun = false): string[] {
  const { wins, isUnfit, statements, alsoRead = 'SELECT NULL WHERE FALSE' } = change;
  const describe = (seeds: string): string => `
    SELECT asked.seed AS winId, win.game AS contest, ifnull(win.name, held.name) AS name,
      (SELECT name FROM held_names
       WHERE subject IN (asked.seed, ifnull(held.owner, win.name_key)) AND ${isWaiting('held_names')}
       ORDER BY subject != owner) AS newName,
      win.removed, win.removed & ${BY_BAN} OR EXISTS (${BANS_OF_WIN}) AS isBanned
    FROM ${seeds} AS asked LEFT JOIN wins AS win ON win.seed = asked.seed
    LEFT JOIN held_names AS held ON held.subject = asked.seed`;
  if (isDryRun) return [describe(`(${wins})`), alsoRead];

  const giveUp = `
    DELETE FROM chosen WHERE (SELECT count(*) FROM chosen LEFT JOIN wins AS win USING (seed) WHERE ${isUnfit})`;
  return [
    `INSERT OR IGNORE INTO chosen (seed) ${wins}`,
    describe('chosen'),
    alsoRead,
    ...(isUnfit ? [giveUp] : []),
    ...statements,
    ...updateEntriesOfWins(WIN_IS_CHOSEN),
    'DELETE FROM chosen',
  ];
}

/** No name holds a control character, so one can mark the spaces that follow another. */
export function tidied(key: string): string {
  const marked = `replace(${key}, ' ', ' ' || char(1))`;
  return `trim(replace(replace(${marked}, char(1) || ' ', ''), char(1), ''))`;
}

/** The key of the name that a `win` shows, or else of the one that is `held` for it. */
export const NAME_KEY_OF_WIN = `coalesce(
  (SELECT name_key FROM players WHERE id = ${playerIdIn('win.name_key')}),
  ${tidied('win.name_key')},
  held.name_key
)`;

/** Selects each `ban` that covers a `win`, whose name may be `held`. */
export const BANS_OF_WIN = `
  SELECT ${tidied('bans.name_key')} AS ban FROM bans
  WHERE bans.name_key IN (${NAME_KEY_OF_WIN}, ifnull(win.name_key, held.owner))`;

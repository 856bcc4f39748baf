/**
 * Keeps `entries` and `counts` equal to what `wins` implies.
 *
 * A slot is an owner's place in a contest: `owner`, `game` and `period`. A candidate is a slot with
 * a `win` that may show there. Each statement works out for itself, from the rows as they stand,
 * which candidates are due. So wins that arrive together never conflict, and a repeat writes nothing.
 */

import { isRemoved } from './bans.ts';
import { addSteps } from './counts.ts';
import {
  ANY_TIMING,
  endOf,
  isKept,
  SERVER_TIMED,
  startOf,
  WORLD,
  weekOfWin,
} from './leaderboards.ts';
import { COUNTRY, JOIN_PLAYER, NAME } from './owners.ts';

const SLOT = 'owner, game, period';
export const ENTRY = `${SLOT}, win, time_ms, won_at, country, in_world, in_country`;

/** Each pairs whether it is the country's with its bit of timing. */
const LEADERBOARDS = [0, 1].flatMap((isCountry) =>
  [ANY_TIMING, SERVER_TIMED].map((timing) => `(${isCountry}, ${timing})`),
);

/** Selects the entries that these candidates earn. SQLite takes the other columns from `min`'s row. */
export function dueEntries(candidates: string): string {
  const competing = `
    SELECT slot.*, time_ms, won_at, ${COUNTRY} AS country, timing,
      printf('%07d%015d%s', time_ms, won_at, seed) AS place
    FROM (${candidates}) AS slot CROSS JOIN wins AS win ON win.id = slot.win ${JOIN_PLAYER}
    WHERE win.owner = slot.owner AND ${NAME} IS NOT NULL AND NOT ${isRemoved('win.seed')}
      AND ${isKept('slot.period')}`;
  const bests = `
    SELECT *, min(place) FROM (${competing}) CROSS JOIN (VALUES ${LEADERBOARDS.join(', ')})
    WHERE column2 = ${ANY_TIMING} OR timing = 'server'
    GROUP BY ${SLOT}, iif(column1, country, '${WORLD}'), column2`;
  return `
    SELECT ${SLOT}, win, time_ms, won_at, country,
      sum((NOT column1) * column2) AS in_world, sum(column1 * column2) AS in_country
    FROM (${bests}) GROUP BY ${SLOT}, win`;
}

/** Selects each `win` of `from`, such as "wins AS win", as a candidate in its contest and its week. */
export function candidatesOf(from: string, owner = 'win.owner'): string {
  return `
    SELECT * FROM (
      SELECT ${owner} AS owner, game, iif(column1, ${weekOfWin('win')}, period) AS period, win.id AS win
      FROM ${from} CROSS JOIN (VALUES (0), (1))
    ) WHERE owner IS NOT NULL AND period IS NOT NULL`;
}

/** Replaces the `present` entries with those that the candidates earn. Counts go while both are known. */
function replaceEntries(present: string, candidates: string): string[] {
  const due = dueEntries(candidates);
  return [
    addSteps(`
      SELECT ${ENTRY}, sum(step) AS step
      FROM (SELECT *, -1 AS step FROM (${present}) UNION ALL SELECT *, 1 FROM (${due}))
      GROUP BY ${ENTRY} HAVING sum(step)`),
    `INSERT INTO entries (${ENTRY}) SELECT * FROM (${due}) WHERE TRUE
     ON CONFLICT DO UPDATE SET (country, in_world, in_country) = (excluded.country, excluded.in_world, excluded.in_country)
     WHERE (country, in_world, in_country) != (excluded.country, excluded.in_world, excluded.in_country)`,
    `DELETE FROM entries WHERE (${SLOT}, win) IN (
       SELECT * FROM (SELECT ${SLOT}, win FROM (${present}) EXCEPT SELECT ${SLOT}, win FROM (${due}))
     )`,
  ];
}

const entriesIn = (slots: string): string =>
  `SELECT entries.* FROM (${slots}) CROSS JOIN entries USING (${SLOT})`;

const shownIn = (slots: string): string => `SELECT ${SLOT}, win FROM (${entriesIn(slots)})`;

/** For the win `@winId`, which showed nowhere: it need only be compared with those that do. */
export const ENTER_WIN = (() => {
  const entering = candidatesOf('(SELECT * FROM wins WHERE seed = @winId) AS win');
  const slots = `SELECT ${SLOT} FROM (${entering})`;
  return replaceEntries(entriesIn(slots), `${entering} UNION ALL ${shownIn(slots)}`);
})();

/**
 * For any change to the wins that `changed` selects, by `seed` and `former_owner`. Where one showed,
 * all that owner's wins of the period are read, to find the next best.
 */
export function updateEntriesOfWins(changed: string): string[] {
  const wins = `(${changed}) AS changed CROSS JOIN wins AS win USING (seed)`;
  const entering = candidatesOf(wins);
  const vacated = `
    SELECT DISTINCT ${SLOT} FROM (${candidatesOf(wins, 'former_owner')})
    CROSS JOIN entries USING (${SLOT}, win)`;
  const nextBests = `
    SELECT slot.*, win.id FROM (${vacated}) AS slot CROSS JOIN wins AS win USING (owner, game)
    WHERE win.won_at >= ${startOf('slot.period')} AND win.won_at < ${endOf('slot.period')}
      AND slot.period IN (win.period, ${weekOfWin('win')})`;
  const slots = `SELECT ${SLOT} FROM (${entering}) UNION ${vacated}`;
  const candidates = `${entering} UNION ALL ${shownIn(slots)} UNION ALL ${nextBests}`;
  return replaceEntries(entriesIn(slots), candidates);
}

/** For players who have changed country, or been erased. Their bests stay their bests. */
export function updateEntriesOfPlayers(owners: string): string[] {
  const present = `SELECT * FROM entries WHERE owner IN (${owners})`;
  return replaceEntries(present, `SELECT ${SLOT}, win FROM (${present})`);
}

// Compares every table that the API gives with one worked out from the stored wins alone.
import { isDeepStrictEqual } from 'node:util';
import { weekAt } from './calendar.ts';
import { COUNTRIES, fold, label } from './names.ts';

const PAGE = '25';

/** The id of the player who owns a stored win, if anyone does. */
export const idIn = (row) => row.player_id ?? undefined;

/** By each contest's address, the wins that count in it. A daily win's `game` has its date. */
function sortIntoContests(rows) {
  const contests = new Map();
  const enter = (address, ...wins) =>
    contests.set(address, [...(contests.get(address) ?? []), ...wins]);
  for (const row of rows) {
    if (row.is_daily) {
      enter(`daily/${row.game}?`, row);
      continue;
    }
    const { name, closesAt } = weekAt(row.won_at);
    enter(`tables/${row.game}?`, row);
    enter(`tables/${row.game}?period=${name}`, ...(row.arrived_at <= closesAt ? [row] : []));
  }
  return contests;
}

/** A table as the rules describe it: filter, order, and keep each player's or name's first. */
function recompute(rows, { country, timing }) {
  const inOrder = rows
    .filter((row) => row.name)
    .filter((row) => [row.country, ''].includes(country) && [row.timing, ''].includes(timing))
    .sort((a, b) => a.time_ms - b.time_ms || a.won_at - b.won_at || (a.seed < b.seed ? -1 : 1));
  const best = new Map();
  for (const row of inOrder) {
    const owner = idIn(row) ?? fold(row.name);
    if (!best.has(owner)) best.set(owner, [row.seed, idIn(row), label(row), row.time_ms]);
  }
  return [...best.values()].map((line, index) => [index + 1, ...line]);
}

async function readTable(read, contest, filters) {
  const lines = [];
  const totals = new Set();
  for (let after = ''; after !== null; ) {
    // With `name`, a page is never stale.
    const query = new URLSearchParams({ ...filters, after, limit: PAGE, name: '' });
    const page = await read(`${contest}&${query}`);
    for (const entry of page.entries) {
      lines.push([entry.rank, entry.winId ?? entry.seed, entry.id, label(entry), entry.timeMs]);
    }
    totals.add(page.total);
    after = page.next;
  }
  return { lines, totals };
}

export async function checkTables(url, rows, lives) {
  const breaches = [];
  const keys = new Set(lives.flatMap((life) => life.keys.map(({ key }) => key)));
  const headers = { 'Simulated-Now': String(Math.max(...lives.map(({ endedAt }) => endedAt))) };
  const read = async (path) => {
    const text = await (await fetch(`${url}/api/${path}`, { headers })).text();
    if (text.match(/[0-9a-f]{32}/g)?.some((it) => keys.has(it))) breaches.push(`${path} has a key`);
    return JSON.parse(text);
  };
  const allFilters = ['', ...COUNTRIES].flatMap((country) =>
    ['', 'server'].map((timing) => ({ country, timing })),
  );
  const contests = sortIntoContests(rows);
  for (const [contest, wins] of contests) {
    const compare = async (filters) => {
      const lines = recompute(wins, filters);
      const shown = await readTable(read, contest, filters);
      if (isDeepStrictEqual(shown, { lines, totals: new Set([lines.length]) })) return;
      breaches.push(`the table ${contest} ${JSON.stringify(filters)} is not what the wins imply`);
    };
    await Promise.all(allFilters.map(compare));
  }
  return { breaches, count: contests.size * allFilters.length };
}

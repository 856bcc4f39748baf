// What must be true once every device has landed. Each check gives its breaches, in words.
import { isDeepStrictEqual } from 'node:util';
import { parseWeek, weekOf } from '../../src/protocol/periods.ts';
import { unpackLog } from '../../worker/database/replays.ts';
import { COUNTRIES, LIES } from './claims.ts';
import { label } from './ledger.ts';

const SEVEN_DAYS_MS = 7 * 86_400_000;

function* checkLie({ lie, isOwed, record }, row) {
  if (row) yield `is false (${lie}), but stored`;
  const [state, problem] = LIES[lie].end;
  if (isOwed && (record?.problem !== problem || record.state !== (state ?? record.state))) {
    yield `is false (${lie}), but shows as ${record?.state}, ${record?.problem}`;
  }
}

function* checkHonest({ win, issuedAt, names, isOwed, record }, row) {
  if (!row) {
    if (isOwed) yield `is lost: the device shows ${record?.state}, ${record?.problem}`;
    return;
  }
  const { actions, times } = win;
  if (!isDeepStrictEqual(unpackLog(row.replay), { actions, times })) yield 'has another replay';
  if (row.time_ms !== times.at(-1)) yield 'has another time';
  if (row.timing === 'device' && row.won_at !== win.wonAt) yield 'has another date';
  if (row.timing === 'server' && row.won_at - issuedAt - row.time_ms > 5_000) {
    yield 'is server-timed, though the server did not see it in time';
  }
  if (!isOwed) return;
  if (record?.state !== 'ranked') yield `is stored, but the device shows ${record?.state}`;
  if (!row.name || !names.includes(label(row))) yield `is under ${label(row)}, not ${names}`;
  if (names.length === 1 && label(record?.player) !== names[0]) yield 'shows an earlier name';
}

export function checkWins(wins, rows) {
  const bySeed = new Map(rows.map((row) => [row.seed, row]));
  const breaches = wins.flatMap((entry) => {
    const { seed } = entry.win;
    const found = [...(entry.lie ? checkLie : checkHonest)(entry, bySeed.get(seed))];
    return found.map((breach) => `device ${entry.device}: ${seed} ${breach}`);
  });
  const known = wins.filter(({ win }) => bySeed.has(win.seed)).length;
  return known === rows.length ? breaches : [...breaches, `${rows.length} rows for ${known} wins`];
}

/** The address of each contest that a stored win counts in. A daily win's `game` has its date. */
function contestsOf(row) {
  if (row.daily_seed) return [`daily/${row.game}?`];
  const week = weekOf(row.won_at);
  const isInTime = row.arrived_at <= parseWeek(week).endsAt + SEVEN_DAYS_MS;
  return [`tables/${row.game}?`, ...(isInTime ? [`tables/${row.game}?period=${week}`] : [])];
}

/** A table as the rules describe it: filter, order, and keep each player's or name's first. */
function recompute(rows, contest, { country, timing }) {
  const inOrder = rows
    .filter((row) => row.name && !row.removed && contestsOf(row).includes(contest))
    .filter((row) => [row.country, ''].includes(country) && [row.timing, ''].includes(timing))
    .sort((a, b) => a.time_ms - b.time_ms || a.won_at - b.won_at || (a.seed < b.seed ? -1 : 1));
  const best = new Map();
  for (const row of inOrder) {
    const [, id] = /^ID:(.*)/.exec(row.name_key) ?? [];
    const owner = id ? row.name_key : row.name.normalize('NFKC').toLowerCase();
    if (!best.has(owner)) best.set(owner, [row.seed, id, label(row), row.time_ms]);
  }
  return [...best.values()].map((line, index) => [index + 1, ...line]);
}

async function readTable(url, contest, filters) {
  const lines = [];
  const totals = new Set();
  for (let after = ''; after !== null; ) {
    // With `name`, a page is never stale.
    const query = new URLSearchParams({ ...filters, after, limit: '100', name: '' });
    const page = await (await fetch(`${url}/api/${contest}&${query}`)).json();
    for (const entry of page.entries) {
      lines.push([entry.rank, entry.winId ?? entry.seed, entry.id, label(entry), entry.timeMs]);
    }
    totals.add(page.total);
    after = page.next;
  }
  return { lines, totals };
}

export async function checkTables(url, rows) {
  const breaches = [];
  for (const contest of new Set(rows.flatMap(contestsOf))) {
    for (const country of ['', ...COUNTRIES]) {
      for (const timing of ['', 'server']) {
        const lines = recompute(rows, contest, { country, timing });
        const shown = await readTable(url, contest, { country, timing });
        if (!isDeepStrictEqual(shown, { lines, totals: new Set([lines.length]) })) {
          breaches.push(`the table "${contest} ${country} ${timing}" is not what the wins imply`);
        }
      }
    }
  }
  return breaches;
}

// What must be true once every device has landed. Each check gives its breaches, in words.
import { isDeepStrictEqual } from 'node:util';
import { unpackLog } from '../../worker/database/replays.ts';
import { COUNTRIES, LIES } from './claims.ts';
import { label } from './ledger.ts';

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

/** A table as the rules describe it: filter, order, and keep each name's first. */
function recompute(rows, { country, timing }) {
  const inOrder = rows
    .filter((row) => row.name && [row.country, ''].includes(country))
    .filter((row) => [row.timing, ''].includes(timing))
    .sort((a, b) => a.time_ms - b.time_ms || a.won_at - b.won_at || (a.seed < b.seed ? -1 : 1));
  const best = new Map();
  for (const row of inOrder) {
    const name = row.name.normalize('NFKC').toLowerCase();
    if (!best.has(name)) best.set(name, row);
  }
  return [...best.values()].map((row, index) => [index + 1, row.seed, label(row), row.time_ms]);
}

async function readTable(url, filters) {
  const lines = [];
  const totals = new Set();
  for (let after = ''; after !== null; ) {
    // With `name`, a page is never stale.
    const query = new URLSearchParams({ ...filters, after, limit: '100', name: '' });
    const page = await (await fetch(`${url}/api/tables/klondike?${query}`)).json();
    lines.push(...page.entries.map((each) => [each.rank, each.seed, label(each), each.timeMs]));
    totals.add(page.total);
    after = page.next;
  }
  return { lines, totals };
}

export async function checkTables(url, rows) {
  const breaches = [];
  for (const country of ['', ...COUNTRIES]) {
    for (const timing of ['', 'server']) {
      const lines = recompute(rows, { country, timing });
      const shown = await readTable(url, { country, timing });
      if (!isDeepStrictEqual(shown, { lines, totals: new Set([lines.length]) })) {
        breaches.push(`the table "${country} ${timing}" is not what the wins imply`);
      }
    }
  }
  return breaches;
}

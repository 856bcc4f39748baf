// What must be true once every household has landed. Each check gives its breaches, in words.
import { isDeepStrictEqual } from 'node:util';
import { playerIdOf } from '../../src/protocol/players.ts';
import { dateClosesAt } from './calendar.ts';
import { LIES } from './claims.ts';
import { label } from './names.ts';
import { idIn } from './tables.ts';
import { ERASED, UNKNOWN, WITHDRAWN } from './wishes.ts';

function* checkLie({ lie, isOwed, record }, row) {
  if (row) yield `is false (${lie}), but stored`;
  const [state, problem] = LIES[lie].end;
  if (isOwed && (record?.problem !== problem || record.state !== (state ?? record.state))) {
    yield `is false (${lie}), but shows as ${record?.state}, ${record?.problem}`;
  }
}

function* checkMissing({ win, isOwed, record }, endedAt) {
  const isTooLate = win.daily && endedAt > dateClosesAt(win.daily.date);
  if (isOwed && !(isTooLate && record?.problem === 'day-closed')) {
    yield `is lost: the device shows ${record?.state}, ${record?.problem}`;
  }
}

function* checkStored({ win, issuedAt }, row) {
  const { game, daily, actions, times } = win;
  if (row.game !== (daily ? `${game}/${daily.date}` : game)) yield `is a win of ${row.game}`;
  if (daily && row.arrived_at > dateClosesAt(daily.date)) yield 'was taken after its day closed';
  if (!isDeepStrictEqual(row.replay, { actions, times })) yield 'has another replay';
  if (row.time_ms !== times.at(-1)) yield 'has another time';
  if (row.timing === 'device' && row.won_at !== win.wonAt) yield 'has another date';
  if (row.timing === 'server' && row.won_at - issuedAt - row.time_ms > 5_000) {
    yield 'is server-timed, though the server did not see it in time';
  }
}

function* checkOwner({ owners, record, metFullDisk }, row, keys) {
  // A change that only memory held may reach the server, and then die with its tab.
  const mayLag = metFullDisk && owners.length > 1;
  const holder = keys.find(({ id }) => id === idIn(row));
  const shows = `but the device shows ${record?.state}, ${label(record?.player)}`;
  if (!row.name) {
    // A device is not told that another has erased the player.
    if (keys.some(({ key, ever }) => owners.includes(key) && ever.includes(ERASED))) return;
    if (!owners.includes(WITHDRAWN)) yield `has no name, though it should be under ${owners}`;
    if (record?.state !== 'needs-name' && !mayLag) yield `has no name, ${shows}`;
    return;
  }
  if (holder && label(row) !== holder.standing) yield `is not under ${holder.standing}, its owner`;
  if (!owners.includes(holder?.key ?? label(row))) yield `is under ${label(row)}, not ${owners}`;
  if (mayLag) return;
  const isShown = holder ? record?.player?.id === holder.id : label(record?.player) === label(row);
  if (record?.state !== 'ranked' || !isShown) yield `is ranked as ${label(row)}, ${shows}`;
}

function* checkWin(entry, row, keys, endedAt) {
  if (entry.lie) return yield* checkLie(entry, row);
  if (!row) return yield* checkMissing(entry, endedAt);
  yield* checkStored(entry, row);
  if (entry.isOwed) yield* checkOwner(entry, row, keys);
}

function* checkKey({ id, names, standing }, profiles) {
  if (!names.includes(standing)) yield `player ${id} is ${standing}, not ${names}`;
  if (standing === ERASED || standing === UNKNOWN) return;
  for (const shown of profiles.filter((player) => player?.id === id).map(label)) {
    if (shown !== standing) yield `player ${id} is ${standing}, but a device still shows ${shown}`;
  }
}

export async function checkHousehold({ wins, keys: wished, profiles, endedAt }, { rows, players }) {
  const keys = [];
  for (const each of wished) {
    const id = await playerIdOf(each.key);
    const player = players.find((row) => row.id === id);
    keys.push({ ...each, id, standing: player?.name ? label(player) : player ? ERASED : UNKNOWN });
  }
  const ofWins = wins.flatMap((entry) => {
    const row = rows.find(({ seed }) => seed === entry.winId);
    return [...checkWin(entry, row, keys, endedAt)].map((breach) => `${entry.winId} ${breach}`);
  });
  return [...ofWins, ...keys.flatMap((key) => [...checkKey(key, profiles)])];
}

export function* checkServer(lives, stored) {
  const won = new Set(lives.flatMap(({ wins }) => wins.map(({ winId }) => winId)));
  for (const { seed } of stored.rows)
    if (!won.has(seed)) yield `${seed} is stored, but nobody won it`;
  const everything = JSON.stringify(stored);
  for (const { key } of lives.flatMap(({ keys }) => keys)) {
    if (everything.includes(key)) yield 'a key is in the database';
  }
}

// What must be true once every household has landed. Each check gives its breaches, in words.
import { isDeepStrictEqual } from 'node:util';
import { playerIdOf } from '../../src/protocol/players.ts';
import { dateClosesAt } from './calendar.ts';
import { LIES } from './claims.ts';
import { label } from './names.ts';
import { idIn } from './tables.ts';
import { ERASED, TAKEN_OFF, UNKNOWN } from './wishes.ts';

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

/** Whether the server has a win as it was wished. `holder` is the key that it stands under. */
function isAsWished({ owners, past, seenUnder }, holder, keys) {
  const among = (list) => keys.filter(({ key }) => list.includes(key));
  if (owners.includes(holder?.key ?? TAKEN_OFF)) return true;
  // The server has refused its player's first name, so it stays as it was.
  const lacksName = among(owners).some(({ standing }) => standing === UNKNOWN);
  if (lacksName && (!holder || past.includes(holder.key))) return true;
  if (owners.every((owner) => owner === TAKEN_OFF)) return false;
  // Another device has erased its player. Unless it was seen to be theirs, it takes the next name.
  const erased = among(past).filter(({ standing }) => standing === ERASED);
  return erased.some(({ id }) => !holder || !seenUnder.includes(id));
}

function* checkOwner(entry, row, keys) {
  const { owners, record, isAnyones } = entry;
  const holder = keys.find(({ id }) => id === idIn(row));
  if (row.name && !holder) yield 'is under no key of its household';
  if (!isAnyones && !isAsWished(entry, holder, keys)) {
    yield `is under ${holder?.key ?? 'nobody'}, not ${owners}`;
  }
  // A device keeps up with the names of its own players only.
  const isShown = record?.isStrangers || label(record?.owner) === label(row);
  const isTrue = row.name
    ? record?.state === 'ranked' && record.owner?.id === idIn(row) && isShown
    : ['taken-off', 'needs-name'].includes(record?.state) && !record.owner;
  if (!isTrue) yield `is ${label(row)}, but shows as ${record?.state}, ${label(record?.owner)}`;
}

function* checkWin(entry, row, keys, endedAt) {
  if (entry.lie) return yield* checkLie(entry, row);
  if (!row) return yield* checkMissing(entry, endedAt);
  yield* checkStored(entry, row);
  if (entry.isOwed) yield* checkOwner(entry, row, keys);
}

function* checkKey({ key, names, standing, isErased, mayBeErased }) {
  const right = isErased ? [ERASED] : [...names, ...(mayBeErased ? [ERASED] : [])];
  if (!right.includes(standing)) yield `${key} is ${standing}, not ${right}`;
}

function* checkDevice({ device, player, playing, hosts }, keys) {
  const find = (wanted) => keys.find(({ key }) => key === wanted);
  for (const [key, host] of hosts) {
    const isLeft = find(host).standing === ERASED && find(key).standing !== ERASED;
    if (isLeft) yield `${key} was merged into ${host}, but not erased with them`;
  }
  const { standing } = find(playing);
  const shown = player?.problem === 'banned' ? UNKNOWN : label(player?.profile);
  const isTrue = standing === ERASED ? !player : player?.key === playing && shown === standing;
  if (!isTrue)
    yield `the ${device} shows ${player?.key} as ${shown}, not ${playing} as ${standing}`;
  if (player?.problem === 'refused' && !find(playing).wasRefused) {
    yield `the ${device} tells of a refusal that never was`;
  }
}

export function checkHousehold({ wins, keys: wished, devices, endedAt }, { rows, players }) {
  const keys = [];
  for (const each of wished) {
    const id = playerIdOf(each.key);
    const player = players.find((row) => row.id === id);
    keys.push({ ...each, id, standing: player?.name ? label(player) : player ? ERASED : UNKNOWN });
  }
  const ofWins = wins.flatMap((entry) => {
    const row = rows.find(({ seed }) => seed === entry.winId);
    return [...checkWin(entry, row, keys, endedAt)].map((breach) => `${entry.winId} ${breach}`);
  });
  return [
    ...ofWins,
    ...keys.flatMap((key) => [...checkKey(key)]),
    ...devices.flatMap((device) => [...checkDevice(device, keys)]),
  ];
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

// Fills a sample's database, as other players and an operator would.
import { execFileSync } from 'node:child_process';
import { deal } from '../../src/engine/deal.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { dailySeed } from '../../src/protocol/daily.ts';
import { instantOf, makeDate, today, WEEK_MS, weekOf } from '../../src/protocol/periods.ts';
import { playerIdOf } from '../../src/protocol/players.ts';
import { shorten } from '../../src/solver/shorten.ts';
import { solve } from '../../src/solver/solve.ts';
import { signTicket } from '../../worker/tickets.ts';
import { expect, postWin } from '../browser/fixtures.ts';
import { GAMES } from '../games.ts';
import { honestWins } from '../honest-wins.ts';
import wonDeals from '../worker/won-deals.json' with { type: 'json' };

export const SECRET = 'a-secret-for-samples-that-is-long-enough';
/** Long past, so that the waiting win is possible by any machine's clock. */
export const ISSUED_AT = Date.UTC(2024, 0, 1);

export const keyOf = (digit) => digit.repeat(32);
export const FRIEND = { name: 'Åsa', country: 'NO', key: keyOf('c') };

const PLAYERS = [
  { name: 'มะลิ', country: 'TH' },
  { name: 'O’Brien 🂡', country: 'IE' },
  { name: 'Åsa', country: 'SE' },
  { name: 'ÅSA', country: 'TH' },
  undefined,
];
/** Over everywhere, so its replays are public, and still taking wins. */
const PAST_DAY = today() - 3;
const WINS_IN_CASES = 24;

const plain = (name) => ({ name, country: 'TH' });
const keyed = (name, digit) => ({ ...plain(name), key: keyOf(digit) });

/** As a person plays, so that nothing is doubted by accident. */
function unevenTimes(actions, paceMs) {
  let elapsedMs = 0;
  return actions.split(' ').map((_, nth) => (elapsedMs += paceMs * (1 + (nth % 3))));
}

async function ask(server, path, body) {
  const init = body && { method: 'POST', body: JSON.stringify(body) };
  const reply = await fetch(server.url + path, init);
  return { status: reply.status, reply: await reply.json() };
}

async function dailyActions(day) {
  const rules = GAMES.freecell;
  const start = deal(rules, await dailySeed('freecell', day));
  const { plays } = solve(rules, start, { nodes: 5_000_000 });
  return shorten(rules, start, plays)
    .map((play) => makeAction(rules, play))
    .join(' ');
}

/** Wins of several games, timed both ways, named, renamed and unnamed. */
export async function fillTables(server) {
  const { ticket } = await signTicket(SECRET, wonDeals.key, ISSUED_AT);
  for (const [index, win] of wonDeals.wins.entries()) {
    const times = win.actions.split(' ').map((_, nth) => nth * (900 + index));
    const player = PLAYERS[index % PLAYERS.length];
    await postWin(server, { ...win, times, ticket, offline: true, player });
  }
  for (const [index, win] of (await honestWins(keyOf('a'), 3)).entries()) {
    const live = await signTicket(SECRET, keyOf('a'), Date.now() - win.times.at(-1));
    for (const naming of [0, 1]) {
      const player = PLAYERS[index + naming];
      await postWin(server, { ...win, ticket: live.ticket, player, naming });
    }
  }
  const [win] = await honestWins(keyOf('d'), 1);
  const owned = await signTicket(SECRET, keyOf('d'), ISSUED_AT);
  await postWin(server, { ...win, ticket: owned.ticket, offline: true, player: FRIEND });
}

/**
 * Brings about each state that a win or a player can be in, on a server that holds.
 * Gives each one's last request, by a name that says what it is.
 */
export async function makeCases(server, dataDir) {
  const cases = {};
  const { ticket } = await signTicket(SECRET, keyOf('e'), ISSUED_AT);
  const unused = await honestWins(keyOf('e'), WINS_IN_CASES);
  const operate = (...words) =>
    execFileSync(process.execPath, ['dist/cli/main.js', ...words, '--data', dataDir]);

  async function send(name, path, body) {
    const { status, reply } = await ask(server, path, body);
    expect(status, name).toBe(200);
    cases[name] = { path, body };
    return reply;
  }
  function win(name, player, more) {
    const { seed: _, ...won } = unused.shift();
    const times = unevenTimes(won.actions, 400 + unused.length);
    return send(name, '/api/wins', { ...won, times, ticket, offline: true, player, ...more });
  }
  /** The app numbers a change by its clock. */
  const change = (name, path, body) => send(name, path, { ...body, naming: Date.now() });
  const resend = (name, more) =>
    send(name, '/api/wins', { ...cases[name].body, ...more, naming: Date.now() });

  operate('floor', 'golf', '10');
  operate('words', 'add', 'casino');

  const owners = {
    renamed: keyed('Before', '1'),
    moved: keyed('Traveller', '2'),
    erased: keyed('Leaver', '3'),
    heldRename: keyed('Patient', '4'),
    heldFirstName: keyed('Moderator', '5'),
    banned: keyed('Cheat', '6'),
  };
  for (const [name, player] of Object.entries(owners)) {
    await win(`${name} player’s win`, player);
    await win(`${name} player’s win of last week`, player, { wonAt: Date.now() - WEEK_MS });
  }
  await change('rename', '/api/players', { ...owners.renamed, name: 'After' });
  await change('change of country', '/api/players', { ...owners.moved, country: 'JP' });
  await change('held rename', '/api/players', { ...owners.heldRename, name: 'TopCasino' });
  await change('player with no win', '/api/players', keyed('Watcher', '7'));

  await win('last week’s win', plain('Earlier'), { wonAt: Date.now() - WEEK_MS });
  await win('win too old for a week', plain('Earliest'), { wonAt: Date.UTC(2024, 5, 1) });
  await win('unnamed win');
  const held = await win('held name', plain('Admin'));
  await win('held rhythm', plain('Metronome'), { times: unused[0].times });
  const approved = await win('approved win', plain('Steady'), { times: unused[0].times });
  await win('held rename of a win', plain('Modest'));
  await resend('held rename of a win', { player: plain('spam.com') });
  await win('withdrawn win', plain('Shy'));
  await resend('withdrawn win', { player: undefined, withdraw: true });
  const removed = await win('removed win', plain('Removed'));
  await win('banned name’s win', plain('Banned'));
  const reported = await win('reported win', plain('Reported'));

  for (const [day, when] of [
    [PAST_DAY, 'past'],
    [today(), 'today’s'],
  ]) {
    const actions = await dailyActions(day);
    const wonAt = Math.min(instantOf(day + 0.5), Date.now());
    const players = { plain: plain('Daily'), moved: owners.moved, erased: owners.erased };
    for (const [nth, [name, player]] of Object.entries(players).entries()) {
      const won = { game: 'freecell', deal: nth, actions, times: unevenTimes(actions, 900 + nth) };
      const body = { ...won, ticket, offline: true, wonAt, player };
      await send(`${name} player’s ${when} daily`, `/api/daily/freecell/${makeDate(day)}`, body);
    }
  }

  await change('erasure', '/api/players/erase', { key: owners.erased.key });
  await ask(server, '/api/reports', { winId: held.seed, reason: 'name' });
  await ask(server, '/api/reports', { winId: reported.seed, reason: 'time' });
  operate('approve', approved.seed);
  operate('remove', removed.seed);
  operate('ban', 'Banned');
  operate('ban', '--player', await playerIdOf(owners.banned.key));
  return cases;
}

/** Sends each case's request again, which changes nothing, and adds the answer. */
export async function answerCases(server, cases) {
  const answered = {};
  for (const [name, { path, body }] of Object.entries(cases)) {
    answered[name] = { path, body, ...(await ask(server, path, body)) };
  }
  return answered;
}

/** Every table that has a row, every public replay on one, and every player, by address. */
export async function readReplies(server) {
  const replies = {};
  async function read(path) {
    const { status, reply } = await ask(server, path);
    if (status === 200) replies[path] = reply;
    return reply;
  }
  const games = new Set(wonDeals.wins.map((win) => win.game));
  const tables = [
    ...[...games].map((game) => `/api/tables/${game}?`),
    ...[0, WEEK_MS].map((agoMs) => `/api/tables/klondike?period=${weekOf(Date.now() - agoMs)}&`),
    ...[PAST_DAY, today()].map((day) => `/api/daily/freecell/${makeDate(day)}?`),
  ];
  for (const table of tables) {
    for (const filter of ['', '&country=TH', '&country=JP', '&timing=server']) {
      const { entries } = await read(`${table}name=%C3%A5sa${filter}`);
      for (const { seed, winId = seed, id } of entries) {
        await read(`/api/wins/${winId}`);
        if (id) await read(`/api/players/${id}`);
      }
    }
  }
  await read(`/api/tables/klondike?players=${await playerIdOf(FRIEND.key)}`);
  return replies;
}

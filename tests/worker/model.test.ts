import { env } from 'cloudflare:workers';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GRACE_MS, weekAround } from '../../src/protocol/periods.ts';
import { playerIdOf } from '../../src/protocol/players.ts';
import { parseCursor } from '../../worker/database/cursors.ts';
import { readPage } from '../../worker/database/leaderboard-pages.ts';
import { ALL_TIME } from '../../worker/database/leaderboards.ts';
import { APPROVE } from '../../worker/database/operator/approval.ts';
import { FIND_WRONG_COUNTS, FIND_WRONG_ENTRIES } from '../../worker/database/operator/check.ts';
import { BAN, RESTORE, UNBAN } from '../../worker/database/operator/removals.ts';
import { erasePlayer, renamePlayer } from '../../worker/database/players.ts';
import { DOUBTS } from '../../worker/doubt/reasons.ts';
import {
  emptyDatabase,
  keyOf,
  markBanned,
  markRemoved,
  NOW,
  operate,
  scrutinyOf,
  seedOf,
  store,
} from './fixtures.ts';
import { entriesOf, Model, RUDE } from './model.ts';

const DEALS = 14;
const RUNS = 10;
const NAMES = ['Ann', 'ANN', 'Bo', 'Cy', RUDE];
const KEYS = [1, 2, 3].map(keyOf);
const IDS = await Promise.all(KEYS.map(playerIdOf));
const FRIENDS = IDS.slice(0, 2);

const WEEK = { kind: 'week', ...weekAround(NOW) };
const NEXT_WEEK = { kind: 'week', ...weekAround(WEEK.endsAt) };
const DAY = { kind: 'day', day: 20_833 };
const LEADERBOARDS = [
  ...[ALL_TIME, WEEK, NEXT_WEEK, DAY].map((period) => ({ game: 'klondike', period })),
  ...[ALL_TIME, WEEK].map((period) => ({ game: 'spider1', period })),
].flatMap((contest) =>
  ['', 'TH', 'SE'].flatMap((region) =>
    [false, true].map((serverOnly) => ({ ...contest, region, serverOnly })),
  ),
);

// Few values of everything, so that ties, repeats and the edges of spans and weeks are common.
const often = (times, value) => Array(times).fill(value);
const deal = fc.record({
  game: fc.constantFrom(...often(5, 'klondike'), 'spider1'),
  period: fc.constantFrom(...often(3, ALL_TIME), DAY),
  timeMs: fc.constantFrom(0, 1_999, 2_000, 2_001, 60_000, 60_000, 3_600_000),
  wonAt: fc.constantFrom(WEEK.startsAt, WEEK.endsAt - 1, WEEK.endsAt - 1, WEEK.endsAt),
  arrivedAt: fc.constantFrom(...often(4, WEEK.endsAt + GRACE_MS), WEEK.endsAt + GRACE_MS + 1),
  timing: fc.constantFrom('server', 'device'),
  isFast: fc.constantFrom(false, false, true),
});
const deals = fc.array(deal, { minLength: DEALS, maxLength: DEALS }).map((list) =>
  list.map((each, index) => {
    const seed = seedOf(each.period === DAY ? DEALS : index);
    return { ...each, seed, winId: each.period === DAY ? `d${seedOf(index)}` : seed };
  }),
);

const plain = ({ name, country }) => ({ name, country });
/** Each step has a day of its own, or nearly, so that no allowance runs out. */
const scrutinise = (win, { holds, player, network }) => ({
  holds,
  now: NOW + (network % 10_000) * 86_400_000,
  playDoubts: win.isFast ? DOUBTS['under-floor'] : 0,
  nameDoubts: player.name === RUDE ? DOUBTS['offensive-name'] : 0,
  network,
});
const byId = (change) => (win) => operate(change, { winIds: JSON.stringify([win.winId]) });
const byBan =
  (change, keyOf) =>
  (_, { player }) =>
    operate(change, { ban: keyOf(player) });
const nameKeyOf = ({ name }) => name.toLowerCase();
const ownerKeyOf = ({ id }) => `ID:${id}`;
const sending = (request) => ({
  real: (win, step) =>
    store({ ...win, ...request(step), naming: step.naming, scrutiny: scrutinise(win, step) }),
  model: (model, win, step) => model.send(win, { ...request(step), naming: step.naming }),
});

/** What each kind of step does to the database, and to the model. */
const STEPS = {
  unnamed: sending(() => ({})),
  named: sending(({ player }) => ({ player: plain(player) })),
  owned: sending(({ player }) => ({ player })),
  withdraw: sending(() => ({ withdraw: true })),
  rename: {
    real: (win, step) =>
      renamePlayer(
        env.DB,
        { ...step.player, naming: step.naming },
        scrutinyOf(scrutinise(win, step)),
      ),
    model: (model, _, { player, naming }) => model.setPlayer(player, naming),
  },
  erase: {
    real: (_, { player, naming }) => erasePlayer(env.DB, { key: player.key, naming }, scrutinyOf()),
    model: (model, _, { player, naming }) => model.setPlayer({ id: player.id }, naming),
  },
  remove: { real: (win) => markRemoved(win.winId), model: (model, win) => model.remove(win.winId) },
  ban: {
    real: (_, { player }) => markBanned(player.name),
    model: (model, _, { player }) => model.ban(nameKeyOf(player)),
  },
  unban: {
    real: byBan(UNBAN, nameKeyOf),
    model: (model, _, { player }) => model.unban(nameKeyOf(player)),
  },
  // The command refuses an id that it does not know.
  banPlayer: {
    real: (win, step, model) =>
      model.players.has(step.player.id) && byBan(BAN, ownerKeyOf)(win, step),
    model: (model, _, { player }) => model.players.has(player.id) && model.ban(player.id),
  },
  unbanPlayer: {
    real: byBan(UNBAN, ownerKeyOf),
    model: (model, _, { player }) => model.unban(player.id),
  },
  restore: { real: byId(RESTORE), model: (model, win) => model.restore(win.winId) },
  approve: { real: byId(APPROVE), model: (model, win) => model.approve(win.winId) },
};

const TODAY = {
  unnamed: 2,
  named: 20,
  owned: 24,
  withdraw: 3,
  rename: 8,
  erase: 2,
  remove: 2,
  ban: 1,
  unban: 3,
  restore: 5,
  approve: 8,
};
const WITH_PLAYER_BANS = { ...TODAY, banPlayer: 2, unbanPlayer: 4 };

function steps(weights, length) {
  const kinds = Object.entries(weights).flatMap(([kind, weight]) => often(weight, kind));
  const player = fc
    .tuple(fc.constantFrom(...NAMES), fc.constantFrom('TH', 'SE'), fc.nat(KEYS.length - 1))
    .map(([name, country, nth]) => ({ name, country, key: KEYS[nth], id: IDS[nth] }));
  const step = fc.record({
    kind: fc.noBias(fc.constantFrom(...kinds)),
    index: fc.nat(DEALS - 1),
    player,
    network: fc.noBias(fc.nat()),
    naming: fc.option(fc.nat(3), { nil: undefined, freq: 2 }),
  });
  return fc.array(step, { minLength: length, maxLength: length });
}

function summarise({ rank, id, name, country, seed, winId = seed }) {
  return { rank, id, name, country, winId };
}

/** Walks a leaderboard a row at a time, asking for each row's owner on the way. */
async function expectEntries(query, expected) {
  let next = '';
  for (const entry of expected.length > 0 ? expected : [undefined]) {
    const own = entry?.id
      ? { kind: 'player', id: entry.id }
      : { kind: 'name', name: entry?.name ?? '' };
    const after = parseCursor(next) ?? undefined;
    const page = await readPage(env.DB, { ...query, limit: 1, after, own });
    const shown = [page.entries[0], page.own].map((each) => (each ? summarise(each) : undefined));
    expect([...shown, page.total], JSON.stringify(query)).toEqual([entry, entry, expected.length]);
    next = page.next;
  }
  expect(next).toBeNull();
}

async function expectLeaderboards(wins) {
  const found = await env.DB.batch(
    [FIND_WRONG_ENTRIES, FIND_WRONG_COUNTS].map((sql) => env.DB.prepare(sql)),
  );
  expect(found.flatMap(({ results }) => results)).toEqual([]);
  for (const leaderboard of LEADERBOARDS) {
    const expected = entriesOf(wins, leaderboard);
    await expectEntries({ leaderboard }, expected);
    await expectEntries({ leaderboard, friends: FRIENDS }, entriesOf(wins, leaderboard, FRIENDS));
  }
}

/** The stored wins in the model's form, for an order of steps that nobody chose. */
async function readWins(dealt) {
  const { results } = await env.DB.prepare(
    `SELECT seed, player.id, ifnull(player.name, win.name) AS name,
       ifnull(player.country, win.country) AS country, seed IN (SELECT seed FROM removals) AS removed
     FROM wins AS win LEFT JOIN players AS player USING (owner)`,
  ).all();
  return results.map(({ seed, id, name, country, removed }) => {
    const takenBy = new Set(removed ? ['removal'] : []);
    return {
      ...dealt.find((win) => win.winId === seed),
      id: id ?? undefined,
      name,
      country,
      takenBy,
    };
  });
}

const check = (property) => fc.assert(property, { seed: 1, numRuns: RUNS, endOnFailure: true });

describe('every leaderboard is what the wins imply', { timeout: 240_000 }, () => {
  test.each([
    ['after any order of requests, removals and bans', WITH_PLAYER_BANS, false],
    ['with holding on', WITH_PLAYER_BANS, true],
  ])('%s', async (_, weights, holds) => {
    await check(
      fc.asyncProperty(deals, steps(weights, 70), async (dealt, taken) => {
        await emptyDatabase();
        const model = new Model(holds);
        for (const step of taken) {
          await STEPS[step.kind].real(dealt[step.index], { ...step, holds }, model);
          STEPS[step.kind].model(model, dealt[step.index], step);
        }
        await expectLeaderboards([...model.wins.values()]);
      }),
    );
  });

  test('after rounds of simultaneous ones', async () => {
    const rounds = fc.array(steps(TODAY, 8), { minLength: 6, maxLength: 6 });
    await check(
      fc.asyncProperty(deals, rounds, async (dealt, taken) => {
        await emptyDatabase();
        for (const round of taken) {
          await Promise.all(
            round.map((step) => STEPS[step.kind].real(dealt[step.index], { ...step, holds: true })),
          );
        }
        await expectLeaderboards(await readWins(dealt));
      }),
    );
  });
});

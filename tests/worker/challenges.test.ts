import { describe, expect, test } from 'vitest';
import { rulesOf } from '../../src/engine/compile.ts';
import { dailySeed } from '../../src/protocol/daily.ts';
import { PROGRESS_STEPS } from '../../src/protocol/leaders.ts';
import { today } from '../../src/protocol/periods.ts';
import { winningWords } from '../honest-wins.ts';
import {
  ann,
  bo,
  cy,
  DAY_MS,
  di,
  HOUR_MS,
  idOf,
  make,
  open,
  partOf,
  playerOf,
  SEEDS,
  shown,
  wait,
  winOf,
} from './challenging.ts';
import {
  dumpDatabase,
  makeWin,
  markRemoved,
  NOW,
  outcome,
  seedOf,
  send,
  spreadTimes,
  store,
  table,
} from './fixtures.ts';

const GIVE_UP = partOf(0);

describe('making', () => {
  test('the id follows from the key, game, seeds and after, and asking again changes nothing', async () => {
    const { id, read } = await open({ seeds: SEEDS });
    expect(id).toMatch(/^[0-9a-f]{24}$/);
    const before = await dumpDatabase();
    wait(DAY_MS);
    expect((await make({ seeds: SEEDS, player: { ...ann, name: 'Other' } })).body).toEqual({ id });
    expect(await dumpDatabase()).toEqual(before);
    expect(await read()).toEqual({
      ...{ id, game: 'klondike', deals: 3, by: shown(ann) },
      ...{ closesAt: NOW + 7 * DAY_MS, next: null, entries: [] },
    });

    const ids = new Set([id]);
    for (const change of [{ player: bo }, { game: 'golf' }, { seeds: SEEDS.toReversed() }]) {
      ids.add((await make({ seeds: SEEDS, ...change })).body.id);
    }
    expect(ids.size).toBe(4);
    expect(outcome(await make({ game: 'freecell', seeds: ['ms-617'] }))).toBe('200 ok');
  });

  test('a run becomes the maker’s one try', async () => {
    const { id, read, finish, watch } = await open({ run: winOf() });
    expect(await read()).toMatchObject({
      playedFirst: true,
      entries: [{ ...shown(ann), won: 1, runs: [{ timeMs: 90_000, timing: 'device' }] }],
    });
    expect((await watch(ann, ann)).body).toMatchObject(winOf());
    expect(outcome(await finish(ann, winOf(0, 80_000)))).toBe('409 already-played');
    expect((await make({ run: winOf(0, 80_000) })).body).toEqual({ id });
    expect((await read()).entries[0].totalMs).toBe(90_000);
  });

  const timingOf = async (more) => (await (await open(more)).read()).entries[0].runs[0].timing;
  const { times } = winOf();

  test.each([
    ['it is the maker’s win', 'server', { player: ann }, winOf()],
    ['that win has no name', 'server', {}, winOf()],
    ['that win was late', 'device', { gapMs: 6_000, offline: true }, winOf()],
    ['that win was slower', 'device', {}, winOf(0, 80_000)],
    ['that win had another pace', 'device', {}, { ...winOf(), times: times.with(0, 0) }],
    ['it is copied from another player', 'device', { player: bo }, winOf()],
  ])('when %s, a run is timed by the %s', async (_, timing, win, run) => {
    expect(outcome(await send(await makeWin(win)))).toBe('200 ok');
    expect(await timingOf({ run })).toBe(timing);
  });

  test('a removed win lends a run no timing', async () => {
    await send(await makeWin({ player: ann }));
    await markRemoved(SEEDS[0]);
    expect(await timingOf({ run: winOf() })).toBe('device');
  });

  test('a daily win lends a run its timing', async () => {
    const period = { kind: 'day', day: today() };
    const seed = await dailySeed('golf', period.day);
    const [actions, timeMs] = [winningWords(rulesOf('golf'), seed, 200_000).join(' '), 90_000];
    const run = { actions, times: spreadTimes(actions, timeMs) };
    await store({
      game: 'golf',
      period,
      seed,
      winId: `d${seedOf(1)}`,
      timeMs,
      player: ann,
      ...run,
    });
    expect(await timingOf({ game: 'golf', seeds: [seed], run })).toBe('server');
  });

  test('the first rematch by an entrant is everyone’s', async () => {
    const { id: after, start, read } = await open();
    const rematch = (player, nth) => make({ after, player, seeds: [SEEDS[nth]] });
    expect(outcome(await rematch(ann, 1))).toBe('403 not-yet');
    await start(bo);
    await start(cy);
    const { id } = (await rematch(bo, 1)).body;
    const before = await dumpDatabase();
    expect((await rematch(bo, 1)).body).toEqual({ id });
    expect((await rematch(cy, 2)).body).toEqual({ id });
    expect(outcome(await rematch(di, 2))).toBe('403 not-yet');
    expect(await dumpDatabase()).toEqual(before);
    expect((await read()).next).toBe(id);
  });
});

describe('starting', () => {
  test('shows in the entries, and asking again restarts nothing', async () => {
    const { start, read } = await open();
    const reply = { seed: SEEDS[0], startedAt: NOW, now: NOW, rivals: [] };
    expect((await start(bo)).body).toEqual(reply);
    wait(20_000);
    expect((await start(bo)).body).toEqual({ ...reply, now: NOW + 20_000 });
    expect((await read()).entries).toEqual([
      { rank: 1, ...shown(bo), won: 0, totalMs: 0, runs: [{ state: 'playing' }] },
    ]);
  });

  test('deals come in order, each after the last has ended or run out of time', async () => {
    const { start, finish, read } = await open({ seeds: SEEDS });
    expect(outcome(await start(bo, 1))).toBe('403 not-yet');
    await start(bo);
    expect(outcome(await start(bo, 1))).toBe('403 not-yet');
    await finish(bo, GIVE_UP);
    expect(outcome(await start(bo, 2))).toBe('403 not-yet');
    expect((await start(bo, 1)).body.seed).toBe(SEEDS[1]);
    wait(HOUR_MS - 1);
    expect(outcome(await start(bo, 2))).toBe('403 not-yet');
    wait(1);
    expect((await start(bo, 2)).body.seed).toBe(SEEDS[2]);

    const states = async () => (await read()).entries[0].runs.map(({ state }) => state);
    expect(await states()).toEqual(['lost', 'lost', 'playing']);
    expect((await finish(bo, winOf(1), 1)).body.timing).toBe('device');
    expect(await states()).toEqual(['lost', 'won', 'playing']);
  });

  test('newcomers have seven days, and entrants seven more', async () => {
    const { start, finish, watch } = await open({ seeds: SEEDS });
    wait(7 * DAY_MS);
    await start(bo);
    await start(cy);
    wait(1);
    expect(outcome(await start(di))).toBe('410 challenge-closed');
    wait(7 * DAY_MS - 1);
    expect(outcome(await start(bo, 1))).toBe('200 ok');
    expect(outcome(await finish(bo, winOf()))).toBe('200 ok');
    expect(outcome(await watch(undefined, bo))).toBe('403 not-yet');
    wait(1);
    expect(outcome(await watch(undefined, bo))).toBe('200 ok');
    expect(outcome(await start(cy, 1))).toBe('410 challenge-closed');
    expect(outcome(await finish(cy, winOf()))).toBe('410 challenge-closed');
    expect(outcome(await finish(bo, winOf()))).toBe('200 ok');
  });

  test('rivals are the three best other ended runs of that deal', async () => {
    const { start, play } = await open({ seeds: SEEDS });
    const rivalsOf = async (player, deal) => (await start(player, deal)).body.rivals;
    const namesFor = async (player) => (await rivalsOf(player)).map(({ name }) => name);
    await start(playerOf(9));
    await play(playerOf(8), GIVE_UP);
    expect(await rivalsOf(ann)).toEqual([
      { id: idOf(playerOf(8)), name: 'Player 8', progress: [] },
    ]);
    await play(playerOf(7), partOf(10));
    await play(di, partOf(60));
    await play(cy, winOf(0, 95_500));
    await play(bo, winOf(0, 80_700));

    expect(await namesFor(ann)).toEqual(['Bo', 'Cy', 'Di']);
    expect(await namesFor(bo)).toEqual(['Cy', 'Di', 'Player 7']);
    expect(await rivalsOf(bo, 1)).toEqual([]);
    const [{ progress }, , loser] = await rivalsOf(ann);
    expect(progress).toHaveLength(PROGRESS_STEPS);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.filter((timeMs) => timeMs % 1_000)).toEqual([]);
    expect(progress.at(-1)).toBe(80_000);
    expect(loser.progress.length).toBeGreaterThan(0);
    expect(loser.progress.length).toBeLessThan(PROGRESS_STEPS);
  });

  test('a win too long to follow still reaches every step', async () => {
    const { start, play } = await open();
    const actions = 's u '.repeat(9_000) + winOf().actions;
    const times = actions.split(' ').map((_, at) => 150 * at);
    expect((await play(bo, { actions, times })).body).toMatchObject({ undos: 9_000 });
    expect((await start(cy)).body.rivals[0].progress).toHaveLength(PROGRESS_STEPS);
  });
});

describe('finishing', () => {
  test.each([
    [-2_001, 'clock-mismatch'],
    [-2_000, 'server'],
    [5_000, 'server'],
    [5_001, 'device'],
  ])('a win that arrives %i ms after its time gets %s', async (gapMs, expected) => {
    const { start, finish } = await open();
    await start(bo);
    wait(90_000 + gapMs);
    const { body } = await finish(bo, winOf());
    expect(body.timing ?? body.error.code).toBe(expected);
  });

  test('the same run again changes nothing, another is refused, and no table has it', async () => {
    const { play, finish, read } = await open();
    const moves = winOf().times.length;
    const run = { state: 'won', timeMs: 90_000, moves, undos: 0, timing: 'server' };
    expect((await play(bo, winOf())).body).toEqual(run);
    const before = await dumpDatabase();
    wait(HOUR_MS);
    expect((await finish(bo, winOf())).body).toEqual(run);
    for (const other of [winOf(0, 90_001), GIVE_UP]) {
      expect(outcome(await finish(bo, other))).toBe('409 already-played');
    }
    expect(await dumpDatabase()).toEqual(before);
    expect((await read()).entries[0].runs).toEqual([run]);
    expect((await table()).total).toBe(0);
  });

  test.each([
    ['nothing', GIVE_UP],
    ['a few moves', partOf(5)],
    ['moves over days', { ...partOf(3), times: [5, 2 * HOUR_MS, 30 * DAY_MS] }],
  ])('%s gives up, and is kept as it was sent', async (_, log) => {
    const { start, finish, watch } = await open();
    await start(bo);
    expect((await finish(bo, log)).body).toEqual({ state: 'lost' });
    expect((await finish(bo, log)).body).toEqual({ state: 'lost' });
    expect((await watch(bo, bo)).body).toEqual({ game: 'klondike', seed: SEEDS[0], ...log });
    expect(outcome(await finish(bo, winOf()))).toBe('409 already-played');
  });

  test('a time too late to pack gives up too', async () => {
    const { start, finish } = await open();
    await start(bo);
    const log = { ...partOf(2), times: [1, 1e300] };
    expect((await finish(bo, log)).body).toEqual({ state: 'lost' });
    expect((await finish(bo, log)).body).toEqual({ state: 'lost' });
  });

  test('before its start, it is told nothing about the cards', async () => {
    const { start, finish } = await open({ seeds: SEEDS });
    const illegal = { actions: 'u', times: [1] };
    expect(outcome(await finish(bo, illegal))).toBe('403 not-yet');
    await start(bo);
    expect(outcome(await finish(bo, illegal, 1))).toBe('403 not-yet');
  });
});

test('the standings go by deals won, total time and start, and hold no seed', async () => {
  const { start, play, finish, read } = await open({ seeds: SEEDS });
  const idle = [playerOf(9), playerOf(5), playerOf(7)];
  for (const player of idle) await start(player);
  await start(di);
  await play(cy, winOf(0, 60_000));
  await finish(di, winOf(0, 60_000));
  await play(ann, winOf(0, 50_000));
  await play(bo, winOf(0, 100_000));
  await play(bo, GIVE_UP, 1);
  await play(bo, winOf(2, 200_000), 2);

  const standings = await read();
  expect(
    standings.entries.map(({ rank, name, won, totalMs }) => [rank, name, won, totalMs]),
  ).toEqual([
    [1, 'Bo', 2, 300_000],
    [2, 'Ann', 1, 50_000],
    [3, 'Di', 1, 60_000],
    [4, 'Cy', 1, 60_000],
    ...idle.map(({ name }, at) => [5 + at, name, 0, 0]),
  ]);
  expect(JSON.stringify(standings)).not.toMatch(/[0-9a-f]{32}/);
});

test('a deal’s replays are for those whose finish of it is stored', async () => {
  const { start, play, finish, watch } = await open({ seeds: SEEDS });
  await play(bo, winOf());
  await play(bo, winOf(1), 1);
  await start(cy);
  await start(di);
  wait(2 * HOUR_MS);
  for (const early of [undefined, ann, cy]) {
    expect(outcome(await watch(early, bo))).toBe('403 not-yet');
  }
  await finish(cy, GIVE_UP);
  expect((await watch(cy, bo)).body).toEqual({ game: 'klondike', seed: SEEDS[0], ...winOf() });
  expect(outcome(await watch(cy, bo, 1))).toBe('403 not-yet');
  expect(outcome(await watch(cy, di))).toBe('404 not-found');
  expect(outcome(await watch(cy, ann))).toBe('404 not-found');
});

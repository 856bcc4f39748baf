import { expect, test } from 'vitest';
import { ann, bo, HOUR_MS, idOf, make, open, partOf, SEEDS, wait, winOf } from './challenging.ts';
import { call, dumpDatabase, outcome, post, seedOf } from './fixtures.ts';

const UNKNOWN = 'f'.repeat(24);
const TOO_MANY = { actions: 's '.repeat(20_001).trim(), times: [] };
const ILLEGAL = { actions: 'u', times: [1] };
const BAD = '400 bad-request';

const BAD_PLAYERS = [
  [{ player: undefined }, BAD],
  [{ player: { ...bo, key: undefined } }, BAD],
  [{ player: { ...bo, key: 'A'.repeat(32) } }, BAD],
  [{ player: { ...bo, name: 'B' } }, '400 bad-name'],
  [{ player: { ...bo, country: 'ZZ' } }, '400 bad-country'],
];
const BAD_DEALS = [undefined, -1, 0.5, '0', 1, 5, 2 ** 32, Number.MAX_SAFE_INTEGER].map((deal) => [
  { deal },
  BAD,
]);
const BAD_LOGS = [
  [{ actions: 7, times: [] }, BAD],
  [{ actions: 's', times: null }, BAD],
  [{ actions: 's', times: [] }, BAD],
  [{ actions: 's s', times: [2, 1] }, BAD],
  [{ actions: 's', times: ['1'] }, BAD],
  [{ actions: 'what', times: [1] }, BAD],
  [TOO_MANY, '413 too-large'],
  [{ ...TOO_MANY, times: 'none' }, '413 too-large'],
  [ILLEGAL, '422 illegal-move'],
  [winOf(0, 1_000), '422 too-fast'],
  [winOf(0, HOUR_MS + 1), '422 too-long'],
];

async function expectRefusals(cases, ask) {
  const before = await dumpDatabase();
  for (const [change, expected] of cases) {
    expect(outcome(await ask(change)), JSON.stringify(change).slice(0, 200)).toBe(expected);
  }
  expect(await dumpDatabase()).toEqual(before);
}

test('a bad challenge is refused, and stores nothing', () =>
  expectRefusals(
    [
      ...BAD_PLAYERS,
      ...BAD_LOGS.map(([run, expected]) => [{ run }, expected]),
      ...[undefined, 'chess', 7].map((game) => [{ game }, BAD]),
      ...[SEEDS[0], [], [7], ['ms-1'], ['A'.repeat(32)], [SEEDS[0], SEEDS[0]]].map((seeds) => [
        { seeds },
        BAD,
      ]),
      [{ seeds: [1, 2, 3, 4, 5, 6].map(seedOf) }, BAD],
      [{ run: null }, BAD],
      [{ run: winOf(), seeds: SEEDS }, BAD],
      [{ run: winOf(), after: UNKNOWN }, BAD],
      [{ run: TOO_MANY, seeds: [] }, '413 too-large'],
      [{ run: partOf(5) }, '422 not-won'],
      [{ run: partOf(0) }, '422 not-won'],
      [{ after: 7 }, BAD],
      ...[UNKNOWN, 'nonsense', ''].map((after) => [{ after }, '404 not-found']),
    ],
    make,
  ));

test('so is a bad start', async () => {
  const { path } = await open();
  await expectRefusals([...BAD_PLAYERS, ...BAD_DEALS], (change) =>
    post(`${path}/start`, { player: bo, deal: 0, ...change }),
  );
});

test('so is a bad finish, and the try is still there', async () => {
  const { path, start, finish } = await open();
  await start(bo);
  const others = [
    [{ key: 'short' }, BAD],
    [{ ...TOO_MANY, deal: 3 }, '413 too-large'],
    [winOf(), '422 clock-mismatch'],
  ];
  await expectRefusals([...BAD_LOGS, ...BAD_DEALS, ...others], (change) =>
    post(`${path}/finish`, { key: bo.key, deal: 0, ...partOf(0), ...change }),
  );
  wait(90_000);
  expect((await finish(bo, winOf())).body.timing).toBe('server');
});

test('so is a bad question about a replay', async () => {
  const { path } = await open({ run: winOf() });
  const others = [
    [{ key: 'short' }, BAD],
    [{ of: 7 }, BAD],
    [{ of: 'nobody' }, '404 not-found'],
  ];
  await expectRefusals([...BAD_DEALS, ...others], (change) =>
    post(`${path}/replays`, { key: ann.key, deal: 0, of: idOf(ann), ...change }),
  );
});

test('a body that is no request, or too large, is refused on every route', async () => {
  const { path } = await open();
  for (const route of ['/api/challenges', `${path}/start`, `${path}/finish`, `${path}/replays`]) {
    const ask = async (body) => outcome(await call(route, { method: 'POST', body }));
    for (const body of ['', '{', 'null', '[]', '7', '"text"', '{}'])
      expect(await ask(body)).toBe(BAD);
    expect(await ask(' '.repeat(600_000))).toBe('413 too-large');
  }
});

test('an unknown or malformed id is not found, and challenges cannot be listed', async () => {
  const { id } = await open();
  const request = { player: bo, key: bo.key, deal: 0, of: idOf(bo), ...partOf(0) };
  for (const other of [UNKNOWN, id.toUpperCase(), id.slice(1), `${id}%00`, '%', "'"]) {
    expect(outcome(await call(`/api/challenges/${other}`))).toBe('404 not-found');
    for (const route of ['start', 'finish', 'replays']) {
      expect(outcome(await post(`/api/challenges/${other}/${route}`, request))).toBe(
        '404 not-found',
      );
    }
  }
  expect(outcome(await call('/api/challenges'))).toBe('404 not-found');
});

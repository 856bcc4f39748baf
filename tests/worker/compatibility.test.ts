import { applyD1Migrations } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { verify } from '../../src/engine/verify.ts';
import { weekOf } from '../../src/protocol/periods.ts';
import { sharedSeedOf } from '../../worker/database/entry-rows.ts';
import { parseHomePeriod } from '../../worker/database/leaderboards.ts';
import { FIND_WRONG_COUNTS, FIND_WRONG_ENTRIES } from '../../worker/database/operator/check.ts';
import { parseReplay, REPLAY } from '../../worker/database/replays.ts';
import { unpackText } from '../../worker/database/text-packing.ts';
import { honestWins } from '../honest-wins.ts';
import { BO, call, post, SECRET, send, table } from './fixtures.ts';

const TEN_YEARS_MS = 10 * 365 * 86_400_000;

const files = import.meta.glob('../samples/*/*.json', { eager: true, import: 'default' });
const samples = new Set(Object.keys(files).map((path) => path.split('/')[2]));

/** Puts a dump in place of the database, and migrates it as a deploy would. */
async function restore(statements) {
  const { results } = await env.DB.prepare(
    "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT GLOB '_cf_*'",
  ).all();
  const drops = results.map(({ name }) => `DROP TABLE ${name}`);
  await env.DB.batch([...drops, ...statements].map((sql) => env.DB.prepare(sql)));
  await applyD1Migrations(env.DB, env.MIGRATIONS);
}

describe.each([...samples])('sample %s', (sample) => {
  const read = (name) => files[`../samples/${sample}/${name}.json`];
  const { secret, madeAt, waiting, replies, cases = {} } = read('server');
  const { tickets, wins } = read('device').stores;
  const rotated = { TICKET_SECRETS: `${SECRET},${secret}` };

  beforeEach(async () => {
    vi.setSystemTime(madeAt + TEN_YEARS_MS);
    await restore(read('d1'));
  });

  test('gives the tables and replays that it gave', async () => {
    for (const [path, reply] of Object.entries(replies)) {
      expect((await call(path)).body, path).toMatchObject(reply);
    }
  });

  test('shows its wins on their week’s table too', async () => {
    const week = weekOf(madeAt);
    const seedsOf = ({ entries }) =>
      entries.filter(({ wonAt }) => weekOf(wonAt) === week).map(({ seed }) => seed);
    const best = seedsOf(await table());
    expect(best).not.toEqual([]);
    expect(seedsOf(await table(`period=${week}`))).toEqual(expect.arrayContaining(best));
  });

  test.each(Object.keys(cases))('answers as it did when sent again: %s', async (name) => {
    const { path, body, status, reply } = cases[name];
    // A refusal's message may be reworded.
    const expected = reply.error ? { error: { code: reply.error.code } } : reply;
    const answer = await post(path, body, { ...rotated, HOLD: 'on' });
    expect(answer).toMatchObject({ status, body: expected });
    for (const field of ['player', 'name', 'rank', 'held']) {
      expect(field in answer.body, field).toBe(field in reply);
    }
  });

  test('keeps every win, and each still verifies', async () => {
    const { results } = await env.DB.prepare(`SELECT *, ${REPLAY} AS hex FROM wins AS win`).all();
    const dumped = read('d1').filter((sql) => sql.startsWith('INSERT INTO wins '));
    expect(results).toHaveLength(dumped.length);
    for (const { hex, game, time_ms: timeMs, moves, undos, ...row } of results) {
      const seed = (await sharedSeedOf({ game, period: parseHomePeriod(row.period) })) ?? row.seed;
      const verdict = verify({ game, seed, ...(await parseReplay(hex)) });
      expect(verdict).toEqual({ ok: true, timeMs, moves, undos });
    }
  });

  test('has the leaderboards that its wins imply', async () => {
    const found = await env.DB.batch(
      [FIND_WRONG_ENTRIES, FIND_WRONG_COUNTS].map((sql) => env.DB.prepare(sql)),
    );
    expect(found.flatMap(({ results }) => results)).toEqual([]);
  });

  test('keeps a replay of any length', async () => {
    const [seed, turns] = ['e'.repeat(32), 19_999];
    const replay = `1${'6oEogB'.repeat(turns)}`;
    const insert = `INSERT INTO wins (seed, game, time_ms, won_at, timing, moves, undos, replay)
      VALUES ('${seed}', 'klondike', 1, 1, 'device', 1, 0, '1' || replace(hex(zeroblob(${turns})), '00', '6oEogB'))`;
    await restore([...read('d1'), insert]);
    const stored = env.DB.prepare(`SELECT ${REPLAY} AS hex FROM wins AS win WHERE seed = ?`);
    expect(await parseReplay(await stored.bind(seed).first('hex'))).toEqual(unpackText(replay));
    const longest = 'SELECT max(length(replay)) AS bytes FROM wins';
    expect(await env.DB.prepare(longest).first('bytes')).toBe(40_000);
  });

  test('knows a stored win when it is sent again, and can rename it', async () => {
    const { reply, ...win } = Object.values(wins).find(({ state }) => state === 'ranked');
    const before = await table('', win.game);
    expect((await send(win, rotated)).body).toMatchObject(reply);
    expect(await table('', win.game)).toEqual(before);

    await send({ ...win, player: BO, naming: win.naming + 1 }, rotated);
    const { entries } = await table('', win.game);
    expect(entries[reply.rank.world - 1]).toMatchObject({ seed: win.seed, ...BO });
  });

  test('ranks the waiting win, as the app of its day sends it', async () => {
    const { seed, player, times, wonAt } = Object.values(wins).find(
      ({ game, deal }) => game === waiting.game && deal === waiting.deal,
    );
    const { body } = await send(waiting, rotated);
    expect(body).toMatchObject({ seed, player, timing: 'device', timeMs: times.at(-1) });
    const stored = env.DB.prepare('SELECT won_at FROM wins WHERE seed = ?').bind(seed);
    expect(await stored.first('won_at')).toBe(wonAt);
  });

  test('ranks a new win from the kept ticket', async () => {
    const { ticket, key } = tickets.kept;
    const [win] = await honestWins(key, 1, () => 3_600_000);
    const { total } = await table();
    const { body } = await send({ ...win, ticket, offline: true, player: BO }, rotated);
    expect(body).toMatchObject({ seed: win.seed, rank: { world: total + 1 } });
  });
});

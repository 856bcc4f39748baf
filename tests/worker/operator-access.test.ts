import { describe, expect, test, vi } from 'vitest';
import { wait } from './challenging.ts';
import { call, dumpDatabase, makeWin, ownOrigin, send, table } from './fixtures.ts';
import { ask, cookieIn, makeLink, signIn } from './operating-page.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

const statusWith = async (Cookie) => (await ask('queue', undefined, { Cookie })).status;

describe('a link', () => {
  test('signs in one of two who use it at once, with a cookie that scripts and other sites lack', async () => {
    const token = await makeLink();
    const replies = await Promise.all([ask('sign-in', { token }), ask('sign-in', { token })]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
    const [cookie] = replies.flatMap(({ headers }) => headers.get('Set-Cookie') ?? []);
    expect(cookie).toMatch(
      /^operator=[\da-f]{32}; Max-Age=2592000; Path=\/api\/operator; HttpOnly; Secure; SameSite=Strict$/,
    );
    expect(await statusWith(cookie.split(';')[0])).toBe(200);
  });

  test('works for ten minutes', async () => {
    const [early, late] = [await makeLink(), await makeLink()];
    wait(10 * MINUTE_MS - 1);
    expect((await ask('sign-in', { token: early })).status).toBe(200);
    wait(1);
    expect((await ask('sign-in', { token: late })).status).toBe(404);
  });

  test('is no cookie, and a cookie is no link', async () => {
    expect(await statusWith(`operator=${await makeLink()}`)).toBe(404);
    const { Cookie } = await signIn();
    expect((await ask('sign-in', { token: Cookie.split('=')[1] })).status).toBe(404);
  });

  test('is in no log and no row, and nor is the cookie', async () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    const token = await makeLink();
    const stored = JSON.stringify(await dumpDatabase());
    const Cookie = cookieIn(await ask('sign-in', { token }));
    await statusWith(Cookie);
    const seen = stored + JSON.stringify([await dumpDatabase(), log.mock.calls]);
    expect(seen).toContain('/api/operator/sign-in');
    for (const secret of [token, Cookie.split('=')[1]]) expect(seen).not.toContain(secret);
  });
});

test('a browser stays signed in for 30 days, or until it signs out', async () => {
  const [staying, leaving] = [await signIn(), await signIn()];
  const out = await ask('sign-out', {}, { Cookie: leaving.Cookie });
  expect(out.headers.get('Set-Cookie')).toContain('Max-Age=0');
  wait(30 * DAY_MS - 1);
  expect([await statusWith(staying.Cookie), await statusWith(leaving.Cookie)]).toEqual([200, 404]);
  wait(1);
  expect(await statusWith(staying.Cookie)).toBe(404);
});

describe('with a win on the table', () => {
  async function removal() {
    const { seed } = (await send(await makeWin({ player: { name: 'Ann', country: 'TH' } }))).body;
    return { to: 'remove', winId: seed };
  }

  test.each([undefined, 'operator=', `operator=${'0'.repeat(32)}`, "operator=' OR 1 --"])(
    'the cookie %s gets what an unknown address gets, and changes nothing',
    async (Cookie) => {
      await signIn();
      const decision = await removal();
      const before = await dumpDatabase();
      const { status, body } = await call('/api/unknown');
      for (const [path, sent] of [
        ['queue'],
        ['leaders'],
        ['sign-in'],
        ['unknown'],
        ['decisions', decision],
        ['decisions', {}],
        ['sign-out', {}],
        ['sign-in', {}],
        ['standings', { winIds: [decision.winId] }],
        ...['sign-in', 'decisions'].map((path) => [path, { token: 'x'.repeat(600_000) }]),
      ]) {
        for (const Origin of [ownOrigin(), ''])
          expect(await ask(path, sent, { Cookie, Origin }), path).toMatchObject({ status, body });
      }
      expect(await dumpDatabase()).toEqual(before);
    },
  );

  test('a change needs a POST from the site’s own origin', async () => {
    const { Cookie, decide } = await signIn();
    const [decision, token] = [await removal(), await makeLink()];
    const before = await dumpDatabase();
    const own = ownOrigin();
    for (const Origin of ['', 'null', 'https://other.test', `${own}:8`, own.replace('s:', ':')]) {
      for (const [path, body] of Object.entries({ decisions: decision, 'sign-in': { token } }))
        expect((await ask(path, body, { Cookie, Origin })).status, Origin).toBe(400);
    }
    for (const method of ['GET', 'PUT', 'DELETE']) {
      const path = `/api/operator/decisions?${new URLSearchParams(decision)}`;
      expect((await call(path, { method, headers: { Cookie, Origin: own } })).status).toBe(404);
    }
    expect(await dumpDatabase()).toEqual(before);

    const { headers } = await decide(decision);
    expect([headers.get('Cache-Control'), (await table()).total]).toEqual(['no-store', 0]);
  });

  test.each([
    {},
    { to: 'remove', winId: 'x' },
    { to: 'remove', winId: '0'.repeat(32) },
    { to: 'approve', winId: '0'.repeat(32), name: null },
    { to: 'approve', playerId: '0'.repeat(16), name: 'Ann' },
    { to: 'ban', name: ' ' },
    { to: 'unban', name: 'Ann' },
    { to: 'ban', playerId: '0'.repeat(16) },
    { to: 'unapprove', rows: '{}', signature: 'é'.repeat(64) },
  ])('the decision %j is refused', async (decision) => {
    const { decide } = await signIn();
    await removal();
    const before = await dumpDatabase();
    expect((await decide(decision)).status).toBe(400);
    expect(await dumpDatabase()).toEqual(before);
  });
});

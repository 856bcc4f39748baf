import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { ERROR_STATUS } from '../../src/protocol/errors.ts';
import { ANN, call, dumpDatabase, makeWin, send, table } from './fixtures.ts';

const MAX_BODY_BYTES = 512 * 1024;

const check = (property, numRuns = 150) => fc.assert(property, { seed: 1, numRuns });
const post = (body, headers) => call('/api/wins', { method: 'POST', body, headers });

const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('', '__proto__', 'constructor', "'; DROP TABLE wins; --", '\0', '9'.repeat(400)),
);
/** A piece of an address, escaped properly or not. Dots would lead out of `/api/`. */
const escaped = fc
  .oneof(text.map(encodeURIComponent), fc.constantFrom('%', '%E0%A4%A', '%ff', '%ED%A0%80'))
  .filter((piece) => !/^\.+$/.test(piece));

/** A 503 would be a crash: the Worker answers so to anything thrown. */
function expectRefusal({ status, body }, code = body.error?.code) {
  expect(body).toMatchObject({ error: { code, message: expect.stringMatching(/^.{10,200}$/) } });
  expect(status).toBe(ERROR_STATUS[code]);
  expect(status).toBeLessThan(429);
}

describe('nothing crashes and nothing is stored', () => {
  afterEach(async () => expect(await dumpDatabase()).toEqual([]));

  test('for any method at any address', async () => {
    const method = fc.constantFrom('GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS');
    const route = fc.constantFrom(
      '',
      'wins/',
      'tables/',
      'tickets/',
      'tables/klondike/',
      'players/',
      'daily/',
      'daily/golf/',
    );
    await check(
      fc.asyncProperty(method, route, escaped, async (verb, start, rest) => {
        expectRefusal(await call(`/api/${start}${rest}`, { method: verb }));
      }),
    );
  });

  test('for any seed asked for', async () => {
    const seed = fc.oneof(escaped, fc.stringMatching(/^[0-9a-fA-F]{31,33}$/));
    await check(
      fc.asyncProperty(seed, async (each) => {
        expectRefusal(await call(`/api/wins/${each}`), 'not-found');
      }),
    );
  });

  test('for any query of a table', async () => {
    const name = fc.constantFrom(
      'country',
      'timing',
      'limit',
      'after',
      'name',
      'player',
      'players',
      'period',
      '__proto__',
    );
    const nearlyRight = fc.stringMatching(/^(-?\d{1,25}|\d{1,8}-\d{1,16}-[0-9a-f]{32}|th|server)$/);
    const pairs = fc.array(fc.tuple(name, fc.oneof(escaped, nearlyRight)), { maxLength: 3 });
    await check(
      fc.asyncProperty(pairs, async (query) => {
        const reply = await call(`/api/tables/freecell?${query.map((p) => p.join('=')).join('&')}`);
        if (reply.status !== 200) expectRefusal(reply);
        else expect(reply.body).toMatchObject({ entries: [], total: 0, next: null });
      }),
    );
  });

  test('for any body sent for a ticket', async () => {
    await check(
      fc.asyncProperty(fc.uint8Array(), async (body) => {
        expect((await call('/api/tickets', { method: 'POST', body })).status).toBe(200);
      }),
      20,
    );
  });

  test('for any bytes or JSON sent as a win', async () => {
    await check(
      fc.asyncProperty(fc.oneof(fc.uint8Array(), fc.json()), async (body) => {
        expectRefusal(await post(body), 'bad-request');
      }),
    );
  });

  test.each(['players', 'players/erase', 'daily/golf/2027-01-15'])(
    'for any bytes or JSON sent to %s',
    async (route) => {
      await check(
        fc.asyncProperty(fc.oneof(fc.uint8Array(), fc.json()), async (body) => {
          expectRefusal(await call(`/api/${route}`, { method: 'POST', body }), 'bad-request');
        }),
        50,
      );
    },
  );

  test('for an honest win cut short anywhere', async () => {
    const whole = JSON.stringify(await makeWin({ player: ANN }));
    await check(
      fc.asyncProperty(fc.nat(whole.length - 1), async (length) => {
        expectRefusal(await post(whole.slice(0, length)), 'bad-request');
      }),
      50,
    );
  });

  test('for an honest win with the wrong type in an optional field', async () => {
    const win = await makeWin();
    const field = fc.constantFrom('offline', 'wonAt', 'player', 'naming', 'withdraw');
    const value = fc.oneof(text, fc.array(fc.jsonValue()), fc.dictionary(text, fc.jsonValue()));
    await check(
      fc.asyncProperty(field, value, async (name, other) => {
        expectRefusal(await send({ ...win, [name]: other }), 'bad-request');
      }),
    );
  });

  const nested = (open, close, depth) => `${open.repeat(depth)}0${close.repeat(depth)}`;
  test.each([
    ['arrays 200,000 deep', nested('[', ']', 200_000)],
    ['objects 80,000 deep', nested('{"a":', '}', 80_000)],
    ['an array of 250,000', `[${'0,'.repeat(250_000)}0]`],
    ['a string of 500,000', `"${'s'.repeat(500_000)}"`],
    ['a number of 500,000 digits', '9'.repeat(500_000)],
  ])('for %s, in place of the win or of any field', async (_, json) => {
    const win = await makeWin({ offline: true, wonAt: 0, naming: 0, player: ANN });
    expectRefusal(await post(json), 'bad-request');
    // A date that is out of range is clamped, not refused.
    const fields = Object.keys(win).filter((field) => field !== 'wonAt' || json[0] !== '9');
    const spoilt = [
      ...fields.map((field) => ({ ...win, [field]: '?' })),
      ...Object.keys(ANN).map((field) => ({ ...win, player: { ...ANN, [field]: '?' } })),
    ];
    for (const each of spoilt) expectRefusal(await post(JSON.stringify(each).replace('"?"', json)));
  });

  test.each([
    ['with', { 'Content-Length': String(100 * MAX_BODY_BYTES) }, 0],
    ['without', {}, MAX_BODY_BYTES + 1024],
  ])('for an endless body %s a length, which is left unread', async (_, headers, mostRead) => {
    let bytesRead = 0;
    const pull = (controller) => {
      bytesRead += 1024;
      controller.enqueue(new Uint8Array(1024));
    };
    const body = new ReadableStream({ pull }, { highWaterMark: 0 });
    expectRefusal(await post(body, headers), 'too-large');
    expect(bytesRead).toBeLessThanOrEqual(mostRead);
  });
});

test('a body may be 512 KB, and no byte more', async () => {
  const body = JSON.stringify(await makeWin());
  expectRefusal(await post(body.padEnd(MAX_BODY_BYTES + 1)), 'too-large');
  expect((await post(body.padEnd(MAX_BODY_BYTES))).status).toBe(200);
});

test('any claimed date is clamped to when the win could have been', async () => {
  const body = JSON.stringify(await makeWin({ gapMs: 9_000, offline: true, player: ANN }));
  expect((await post(body.replace('{', '{"wonAt":-1e999,'))).status).toBe(200);
  expect((await table()).entries[0].wonAt).toBe(Date.now() - 9_000);
});

test('any name is refused, or is stored and found as it was echoed', async () => {
  const win = await makeWin();
  await check(
    fc.asyncProperty(text, async (name) => {
      const before = await dumpDatabase();
      const reply = await send({ ...win, player: { ...ANN, name } });
      if (reply.status !== 200) {
        expectRefusal(reply, 'bad-name');
        expect(await dumpDatabase()).toEqual(before);
        return;
      }
      const { total, own } = await table(`name=${encodeURIComponent(name)}`);
      expect([total, own.name]).toEqual([1, reply.body.player.name]);
    }),
    60,
  );
});

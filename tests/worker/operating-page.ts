// An operator at their page, as the Worker meets them.
import { env } from 'cloudflare:workers';
import { randomHex } from '../../src/protocol/tickets.ts';
import { runBatch } from '../../worker/database/batches.ts';
import { ADD_LINK, hashToken } from '../../worker/database/operator/tokens.ts';
import { call, ownOrigin } from './fixtures.ts';

export const HOLD = { HOLD: 'on' };

/** As `sign-in` makes one. Its ten minutes then run on the tests' clock, and not SQLite's. */
export async function makeLink() {
  const token = randomHex();
  const values = { hash: await hashToken(token), now: Date.now() };
  const move = `UPDATE operator_tokens SET expires_at = @now + 600000 WHERE hash = @hash`;
  await runBatch(env.DB, [...ADD_LINK, move], values);
  return token;
}

export function ask(path, body, headers = {}) {
  const init = body && { method: 'POST', body: JSON.stringify(body) };
  const all = Object.entries({ Origin: ownOrigin(), ...headers }).filter(([, value]) => value);
  return call(`/api/operator/${path}`, { ...init, headers: all }, HOLD);
}

export const cookieIn = ({ headers }) => headers.get('Set-Cookie')?.split(';')[0];

export async function signIn() {
  const Cookie = cookieIn(await ask('sign-in', { token: await makeLink() }));
  const read = async (path) => (await ask(path, undefined, { Cookie })).body;
  return {
    Cookie,
    queue: () => read('queue'),
    leaders: () => read('leaders'),
    decide: (decision) => ask('decisions', decision, { Cookie }),
  };
}

// Runs in workerd around the built Worker. Each request that comes down a household's socket says
// what the time is, which secrets are set, and what is to break.
import { AsyncLocalStorage } from 'node:async_hooks';
import worker from './worker.js';

const clock = new AsyncLocalStorage();
const realNow = Date.now;
Date.now = () => clock.getStore() ?? realNow();
// The Worker logs each failure, and here there are thousands.
console.error = () => {};
// Its waits between tries are for a real database's sake.
scheduler.wait = async () => {};

function breakDatabase(db, fault) {
  let batches = 0;
  return {
    prepare: (sql) => db.prepare(sql),
    async batch(statements) {
      // The Worker reads, writes, and then reads ranks. Later batches fail too, since it tries again.
      const fails = (name, nth) => fault === name && batches >= nth;
      batches++;
      if (fails('D1 fails before the commit', 2) || fails('D1 fails on the ranks', 3)) {
        throw new Error(fault);
      }
      if (fails('D1 fails inside the batch', 2)) {
        return db.batch([...statements, db.prepare('INSERT INTO wins (seed) VALUES (NULL)')]);
      }
      const results = await db.batch(statements);
      if (fails('D1 fails after the commit', 2)) throw new Error(fault);
      return results;
    },
  };
}

async function answer({ path, method, body, now, secrets, fault }, env, context) {
  const bindings = {
    DB: breakDatabase(env.DB, fault),
    TICKET_SECRETS: secrets.join(','),
    WIN_LIMIT: { limit: async () => ({ success: fault !== 'our 429' }) },
  };
  const headers = body ? { 'Content-Length': String(new TextEncoder().encode(body).length) } : {};
  const request = new Request(`http://localhost${path}`, { method, body, headers });
  const response = await clock.run(now, () => worker.fetch(request, bindings, context));
  const retryAfter = response.headers.get('Retry-After');
  return {
    status: response.status,
    headers: retryAfter ? { 'Retry-After': retryAfter } : {},
    text: await response.text(),
  };
}

export default {
  fetch(request, env, context) {
    const { pathname } = new URL(request.url);
    if (pathname.startsWith('/api/')) {
      const now = Number(request.headers.get('Simulated-Now'));
      return clock.run(now, () => worker.fetch(request, env, context));
    }
    if (pathname !== '/socket') {
      const script = env.SCRIPTS[pathname];
      const headers = { 'Content-Type': `text/${script ? 'javascript' : 'html'}; charset=utf-8` };
      return new Response(script ?? '<!doctype html>', { headers });
    }
    const [theirs, ours] = Object.values(new WebSocketPair());
    ours.accept();
    ours.addEventListener('message', ({ data }) => {
      answer(JSON.parse(data), env, context).then(
        (reply) => ours.send(JSON.stringify(reply)),
        (error) => ours.close(1011, String(error).slice(0, 100)),
      );
    });
    return new Response(null, { status: 101, webSocket: theirs });
  },
};

/**
 * How Node reaches a local database: through a second Worker in the workerd that has it open, so
 * that a batch takes its turn among the site's own. It has a loopback port to itself, and a token.
 */
import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Miniflare, WorkerOptions } from 'miniflare';
import type { Database, Row } from './database.ts';

export interface Channel {
  url: string;
  token: string;
}

const NAME = 'relay';

// Miniflare lets a header choose any Worker's default export from the site's port. So that is empty.
const SCRIPT = `
  import unsafe from 'workerd:unsafe';

  export default { fetch: () => new Response(null, { status: 404 }) };

  const digest = (text) => crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));

  export const ${NAME} = {
    async fetch(request, { DB, TOKEN }) {
      const given = await digest(request.headers.get('Authorization') ?? '');
      if (!crypto.subtle.timingSafeEqual(given, await digest(TOKEN))) {
        return new Response('The token is wrong', { status: 403 });
      }
      try {
        const body = await request.json();
        if (body === 'close') return Response.json((await unsafe.abortAllDurableObjects()) ?? []);
        return Response.json(await DB.batch(body.map(({ sql, values }) => DB.prepare(sql).bind(...values))));
      } catch (error) {
        return new Response(error.message, { status: 500 });
      }
    },
  };`;

export function relayWorker(token: string): WorkerOptions {
  return {
    name: NAME,
    modules: true,
    script: SCRIPT,
    compatibilityDate: '2026-04-26',
    compatibilityFlags: ['unsafe_module'],
    bindings: { TOKEN: token },
    unsafeDirectSockets: [{ host: '127.0.0.1', entrypoint: NAME }],
  };
}

export async function findRelay(miniflare: Miniflare): Promise<string> {
  return (await miniflare.unsafeGetDirectURL(NAME, NAME)).origin;
}

/** One request a batch. Miniflare's own proxy makes one for every `prepare` and `bind` as well. */
export function connect(channel: Channel, explain: (error: unknown) => Error): Database {
  const batch = async (statements: unknown[]): Promise<{ results: Row[] }[]> => {
    if (statements.length === 0) return [];
    return send(channel, statements).catch((error) => Promise.reject(explain(error)));
  };
  const prepare = (sql: string, values: unknown[] = []) => ({
    sql,
    values,
    bind(...bound: unknown[]) {
      // D1 refuses it too, where JSON would make it null.
      if (bound.includes(undefined)) throw new TypeError(`A value is undefined for: ${sql}`);
      return prepare(sql, bound);
    },
    all: async () => (await batch([{ sql, values }]))[0] as { results: Row[] },
  });
  return { prepare: (sql) => prepare(sql), batch };
}

/** Has workerd close the database, at which SQLite moves its log into the main file. */
export async function closeDatabase(channel: Channel): Promise<void> {
  await send(channel, 'close');
}

/** Not `fetch`, which gives up on a batch that takes minutes. */
async function send({ url, token }: Channel, body: unknown): Promise<{ results: Row[] }[]> {
  const sent = request(url, { method: 'POST', headers: { Authorization: token }, agent: false });
  const [response] = (await once(sent.end(JSON.stringify(body)), 'response')) as [IncomingMessage];
  const reply = await text(response);
  if (response.statusCode !== 200) throw new Error(reply);
  return JSON.parse(reply);
}

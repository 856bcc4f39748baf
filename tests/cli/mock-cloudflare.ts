import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { makeFolder } from './fixtures.ts';

/**
 * Stands in for Cloudflare's API on loopback, for the real wrangler to talk to. `routes` maps
 * "METHOD /path", under the account, to a function from the body and request to the result.
 * Gives an environment in which wrangler knows of no other account.
 */
export async function mockCloudflare(routes) {
  const server = createServer(async (request, response) => {
    const path = request.url.replace('/accounts/account', '').replace(/\?.*/, '');
    const route = `${request.method} ${path}`;
    try {
      if (!routes[route]) throw new Error(`The mock has no ${route}`);
      const result = await routes[route](await text(request), request);
      response.end(JSON.stringify({ success: true, errors: [], messages: [], result }));
    } catch ({ code = 1, message }) {
      response.statusCode = 400;
      response.end(JSON.stringify({ success: false, errors: [{ code, message }], messages: [] }));
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());

  return {
    ...offlineEnvironment(),
    CLOUDFLARE_API_BASE_URL: `http://127.0.0.1:${server.address().port}`,
    CLOUDFLARE_API_TOKEN: 'a-token-for-the-mock',
    CLOUDFLARE_ACCOUNT_ID: 'account',
  };
}

/** No sign-in, no proxy and no reports home. */
export function offlineEnvironment() {
  const home = makeFolder();
  return {
    PATH: process.env.PATH,
    HOME: home,
    XDG_CONFIG_HOME: home,
    WRANGLER_CACHE_DIR: home,
    WRANGLER_HIDE_BANNER: 'true',
    WRANGLER_SEND_ERROR_REPORTS: 'false',
    WRANGLER_SEND_METRICS: 'false',
  };
}

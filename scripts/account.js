// Reads from Cloudflare's API what no command of wrangler tells, with wrangler's own sign-in.
import { withScratch } from './scratch.js';

const API_URL = 'https://api.cloudflare.com/client/v4';
/** Cloudflare's codes for a Worker, or a workers.dev subdomain, that does not exist. */
const NOT_FOUND = [10_007, 10_090];
const REPLY_WITHIN_MS = 30_000;

/**
 * `read` takes a path under the account, and gives undefined if nothing is there.
 * @typedef {{ id: string, read: (path: string) => Promise<any> }} Account
 */

/**
 * @param {import('./deployment.js').Wrangler} wrangler
 * @param {string} [configuredId] The `account_id` in wrangler.toml.
 * @returns {Account}
 */
export function openAccount(wrangler, configuredId) {
  const { token, key, email } = readObject(wrangler, ['auth', 'token', '--json']);
  /** @type {Record<string, string>} */
  const headers = token
    ? { Authorization: `Bearer ${token}` }
    : { 'X-Auth-Key': key, 'X-Auth-Email': email };
  const id = configuredId || process.env.CLOUDFLARE_ACCOUNT_ID || findOnlyAccount(wrangler);
  const base = `${process.env.CLOUDFLARE_API_BASE_URL ?? API_URL}/accounts/${id}`;
  return { id, read: (path) => read(base + path, headers) };
}

/** @param {import('./deployment.js').Wrangler} wrangler */
function findOnlyAccount(wrangler) {
  /** @type {{ accounts: { id: string, name: string }[] }} */
  const { accounts } = readObject(wrangler, ['whoami', '--json']);
  const [only, ...others] = accounts;
  if (only && others.length === 0) return only.id;
  const choices = accounts.map(({ id, name }) => `\n  ${id}  ${name}`).join('');
  throw new Error(`Set CLOUDFLARE_ACCOUNT_ID to the account that the site belongs in.${choices}`);
}

/**
 * @param {string} url
 * @param {Record<string, string>} headers
 */
async function read(url, headers) {
  /** @param {string} reason */
  const failure = (reason) => new Error(`Cannot read ${url}: ${reason}. Nothing was changed.`);
  const signal = AbortSignal.timeout(REPLY_WITHIN_MS);
  const response = await fetch(url, { headers, signal }).catch((error) => {
    throw failure(error.cause?.code ?? error.message);
  });
  const reply = Object(await response.json().catch(() => null));
  if (reply.success) return reply.result;
  const { code, message = `it answers ${response.status}` } = reply.errors?.[0] ?? {};
  if (NOT_FOUND.includes(code)) return undefined;
  throw failure(message);
}

/**
 * @param {import('./deployment.js').Wrangler} wrangler
 * @param {string[]} args
 */
function readObject(wrangler, args) {
  // Wrangler copies all that it prints to its log, where the token must not stay.
  const printed = withScratch((logs) =>
    wrangler(args, { reads: true, env: { WRANGLER_LOG_PATH: logs } }),
  );
  try {
    // A notice, such as that a proxy is in use, may come before the JSON.
    return JSON.parse(printed.slice(printed.search(/^\{/m)));
  } catch {
    // The parser's own message would quote the token.
    throw new Error(`"wrangler ${args.join(' ')}" gave no JSON. Nothing was changed.`);
  }
}

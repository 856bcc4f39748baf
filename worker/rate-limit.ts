import type { Context, MiddlewareHandler } from 'hono';
import { dayOf } from '../src/protocol/periods.ts';
import type { Sender } from './database/allowances.ts';
import type { Env } from './env.ts';
import { logFailure } from './log.ts';
import { refusal, refuse } from './refusals.ts';
import { sign } from './signing.ts';
import { readSecrets, signerOf } from './tickets.ts';

const IPV6_GROUPS = 8;
const NETWORK_GROUPS = 4;
/** So few that thousands of addresses share each value, even for someone who has the secret. */
const NETWORK_DIGITS = 5;

/** Who is asking. In IPv6 that is the first 64 bits, since a client can choose the rest. */
export function addressOf(request: Request): string {
  const address = request.headers.get('CF-Connecting-IP') ?? 'unknown';
  if (!address.includes(':') || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.match(/[^:]+/g) ?? []);
  const zeros = Array.from({ length: IPV6_GROUPS - head.length - tail.length }, () => '0');
  const network = [...head, ...zeros, ...tail].slice(0, NETWORK_GROUPS);
  return `${network.map((group) => Number.parseInt(group, 16).toString(16)).join(':')}::/64`;
}

/** The hash is keyed, and differs each day, so the database alone cannot even test an address. */
export async function senderOf(c: Context<Env>): Promise<Sender> {
  const now = Date.now();
  const statement = `address.${dayOf(now)}.${addressOf(c.req.raw)}`;
  const hash = await sign(signerOf(readSecrets(c.env)), statement);
  return { network: Number.parseInt(hash.slice(0, NETWORK_DIGITS), 16), now };
}

function limitBy(limiter: 'WIN_LIMIT' | 'REPORT_LIMIT'): MiddlewareHandler<Env> {
  return async (c, next) => {
    const { success } = await c.env[limiter].limit({ key: addressOf(c.req.raw) }).catch((error) => {
      // Turning a win away would cost it its server timing, so a broken limiter lets it in.
      logFailure('rate limit', error);
      return { success: true };
    });
    return success ? next() : refuse(refusal('rate-limited'));
  };
}

/** Wins and changes of a player draw on one allowance for each address. */
export const limitRate = limitBy('WIN_LIMIT');
/** Reports have their own, so that they cannot use up a neighbour's wins. */
export const limitReports = limitBy('REPORT_LIMIT');

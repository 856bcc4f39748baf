// Where a request came from, for the limits that are kept by address, and where it was sent.
import type { IncomingHttpHeaders } from 'node:http';
import { BlockList, isIP, isIPv6 } from 'node:net';

/** Where a proxy may be. Whoever connects from the internet has gone round it. */
const PRIVATE_NETWORKS = [
  '127.0.0.0/8',
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '100.64.0.0/10',
  '::1/128',
  'fc00::/7',
];

/** `doubt` is for the operator, when the address is probably a proxy's and not a player's. */
export interface ClientAddress {
  address: string;
  doubt?: string;
}

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');

const privateNetworks = new BlockList();
for (const network of PRIVATE_NETWORKS) {
  const [address, bits] = network.split('/') as [string, string];
  privateNetworks.addSubnet(address, Number(bits), familyOf(address));
}

export function mayBeProxy(peer: string | undefined): boolean {
  const address = parseAddress(peer ?? '') ?? '';
  return privateNetworks.check(address, familyOf(address));
}

/** The site's origin as the player's browser knows it, or null if the headers make none. */
export function findOrigin(
  headers: IncomingHttpHeaders,
  { isSecure, isFromProxy }: { isSecure: boolean; isFromProxy: boolean },
): string | null {
  // The first entry is of the proxy that the player reached.
  const forwarded = (name: string): string | undefined =>
    isFromProxy ? headers[`x-forwarded-${name}`]?.toString().split(',')[0]?.trim() : undefined;
  const scheme = isSecure || forwarded('proto') === 'https' ? 'https' : 'http';
  const host = forwarded('host') || headers.host || '';
  const origin = `${scheme}://${host}`;
  return /^[\w.:[\]-]+$/.test(host) && URL.canParse(origin) ? new URL(origin).origin : null;
}

/** Of X-Forwarded-For, a proxy writes only the last entry. The client may have sent the rest. */
export function findClientAddress(
  peer: string | undefined,
  forwardedFor: string | undefined,
  trustProxy: boolean,
): ClientAddress {
  const address = parseAddress(peer ?? '') ?? 'unknown';
  if (!trustProxy) {
    if (forwardedFor === undefined) return { address };
    return { address, doubt: 'has X-Forwarded-For, which is ignored without --trust-proxy' };
  }
  if (!mayBeProxy(peer)) {
    return { address, doubt: 'came from a public address, which is not trusted as a proxy' };
  }
  const forwarded = parseAddress(forwardedFor?.split(',').at(-1)?.trim() ?? '');
  if (forwarded) return { address: forwarded };
  return { address, doubt: 'has no address at the end of X-Forwarded-For' };
}

/** Some proxies add the client's port, and a dual-stack socket writes IPv4 as IPv6. */
function parseAddress(text: string): string | undefined {
  const [, ipv6, ipv4] = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/.exec(text) ?? [];
  const address = (ipv6 ?? ipv4 ?? text).replace(/^::ffff:(?=.*\.)/i, '');
  return isIP(address) ? address.replace(/%.*/, '') : undefined;
}

import { makeHex } from '../src/protocol/tickets.ts';

const utf8 = new TextEncoder();

/** HMAC-SHA-256, in hex. Each use starts its statement in its own way, so none can pass for another. */
export async function sign(secret: string, statement: string): Promise<string> {
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  const signer = await crypto.subtle.importKey('raw', utf8.encode(secret), algorithm, false, [
    'sign',
  ]);
  return makeHex(new Uint8Array(await crypto.subtle.sign('HMAC', signer, utf8.encode(statement))));
}

/** In constant time, so that a signature cannot be guessed a digit at a time. */
export function isSameText(a: string, b: string): boolean {
  const [first, second] = [utf8.encode(a), utf8.encode(b)];
  return first.length === second.length && crypto.subtle.timingSafeEqual(first, second);
}

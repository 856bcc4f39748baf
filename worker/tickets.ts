import { makeHex, type Ticket } from '../src/protocol/tickets.ts';
import { MIN_SIGNING_LENGTH, parseSecrets, type SecretBindings, type Secrets } from './secrets.ts';

export type { Secrets };

const KEY_BYTES = 16;
/** `1.<issuedAt>.<key>.<HMAC-SHA-256 of the rest>`. Tickets never expire, so nor may this form. */
const TICKET_FORM = /^1\.(\d{1,16})\.([0-9a-f]{32})\.[0-9a-f]{64}$/;

const utf8 = new TextEncoder();

/** Throws if there are none. That answers 503, where `bad-ticket` would blame an honest win. */
export function readSecrets(env: SecretBindings): Secrets {
  const secrets = parseSecrets(env, Date.now());
  if (secrets.honoured.length === 0) throw new Error('The secret TICKET_SECRETS is not set');
  return secrets;
}

export function signerOf({ signer }: Secrets): string {
  if (signer) return signer;
  throw new Error(`TICKET_SECRETS has no secret of ${MIN_SIGNING_LENGTH} characters to sign with`);
}

export async function issueTicket(secrets: Secrets, issuedAt: number): Promise<Ticket> {
  const key = makeHex(crypto.getRandomValues(new Uint8Array(KEY_BYTES)));
  return signTicket(signerOf(secrets), key, issuedAt);
}

export async function signTicket(secret: string, key: string, issuedAt: number): Promise<Ticket> {
  const statement = `1.${issuedAt}.${key}`;
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  const signer = await crypto.subtle.importKey('raw', utf8.encode(secret), algorithm, false, [
    'sign',
  ]);
  const signature = await crypto.subtle.sign('HMAC', signer, utf8.encode(statement));
  return { ticket: `${statement}.${makeHex(new Uint8Array(signature))}`, key, issuedAt };
}

/** What a ticket says, or null if none of the secrets signed it. */
export async function openTicket(secrets: Secrets, text: string): Promise<Ticket | null> {
  const [, issuedAt, key] = TICKET_FORM.exec(text) ?? [];
  if (!issuedAt || !key) return null;

  for (const { secret, issuedBefore } of secrets.honoured) {
    if (Number(issuedAt) >= issuedBefore) continue;
    const genuine = await signTicket(secret, key, Number(issuedAt));
    if (isSameText(genuine.ticket, text)) return genuine;
  }
  return null;
}

/** In constant time, so that a signature cannot be guessed a digit at a time. */
function isSameText(a: string, b: string): boolean {
  return a.length === b.length && crypto.subtle.timingSafeEqual(utf8.encode(a), utf8.encode(b));
}

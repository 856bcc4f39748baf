import { makeHex, type Ticket } from '../src/protocol/tickets.ts';
import { MIN_SECRET_LENGTH, parseSecrets, type SecretBindings } from './secrets.ts';
import { isSameText, sign } from './signing.ts';

/** The first signs. All verify, so that a rotation loses no waiting win. */
export type Secrets = [string, ...string[]];

const KEY_BYTES = 16;
/**
 * `<form>.<issuedAt>.<key>.<HMAC-SHA-256 of those three>`. Form 2 writes the key hidden, so that a
 * win's ticket can go in a player's file without giving away its other deals. Tickets never expire,
 * so nor may form 1, which shows the key.
 */
const TICKET_FORM = /^([12])\.(\d{1,16})\.([0-9a-f]{32})\.([0-9a-f]{64})$/;

/** Throws if none is sound. That answers 503, where `bad-ticket` would blame an honest win. */
export function readSecrets(env: SecretBindings): Secrets {
  const [signer, ...older] = parseSecrets(env.TICKET_SECRETS ?? '').sound;
  if (signer) return [signer, ...older];
  throw new Error(`TICKET_SECRETS has no secret of ${MIN_SECRET_LENGTH} characters or more`);
}

export function signerOf([signer]: Secrets): string {
  return signer;
}

export async function issueTicket(secrets: Secrets, issuedAt: number): Promise<Ticket> {
  const key = makeHex(crypto.getRandomValues(new Uint8Array(KEY_BYTES)));
  return signTicket(signerOf(secrets), key, issuedAt);
}

export async function signTicket(secret: string, key: string, issuedAt: number): Promise<Ticket> {
  const signature = await sign(secret, `2.${issuedAt}.${key}`);
  const hidden = await flipKey(secret, key, signature);
  return { ticket: `2.${issuedAt}.${hidden}.${signature}`, key, issuedAt };
}

/** What a ticket says, or null if none of the secrets signed it. */
export async function openTicket(secrets: Secrets, ticket: string): Promise<Ticket | null> {
  const [, form, instant, written, signature] = TICKET_FORM.exec(ticket) ?? [];
  if (!written || !signature) return null;
  const issuedAt = Number(instant);

  for (const secret of secrets) {
    const key = form === '1' ? written : await flipKey(secret, written, signature);
    const genuine = await sign(secret, `${form}.${instant}.${key}`);
    if (isSameText(genuine, signature)) return { ticket, key, issuedAt };
  }
  return null;
}

/** Hides a key, or shows a hidden one, by XOR with a mask that only this ticket has. */
async function flipKey(secret: string, key: string, signature: string): Promise<string> {
  const mask = (await sign(secret, `mask.${signature}`)).slice(0, key.length);
  return (BigInt(`0x${key}`) ^ BigInt(`0x${mask}`)).toString(16).padStart(key.length, '0');
}

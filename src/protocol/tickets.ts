import * as v from 'valibot';
import type { GameId } from '../engine/games.ts';

/** A ticket holds deals 0 to 9,999 of every game. */
export const DEALS_PER_TICKET = 10_000;

const HASH_BYTES = 16;

/** The reply of `POST /api/tickets`. `ticket` is opaque to everyone but the server. */
export const TicketSchema = v.object({
  ticket: v.string(),
  key: v.string(),
  issuedAt: v.number(),
});

export type Ticket = v.InferOutput<typeof TicketSchema>;

/** A hash, so that a published seed gives away neither the key nor the ticket's other deals. */
export function dealSeed(key: string, game: GameId, deal: number): Promise<string> {
  return hashText(`${key}:${game}:${deal}`);
}

/** The first 32 hex digits of the text's SHA-256. */
export async function hashText(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));
  return makeHex(new Uint8Array(digest, 0, HASH_BYTES));
}

/** A seed, or a player's key. */
export function randomHex(): string {
  return makeHex(crypto.getRandomValues(new Uint8Array(HASH_BYTES)));
}

export function makeHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

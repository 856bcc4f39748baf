import type { GameId } from '../engine/games.ts';
import { dealSeed, type Ticket, TicketSchema } from '../protocol/tickets.ts';
import { keepTicket, takeDeal } from '../storage/tickets.ts';
import { doubtNetwork, isNetworkDoubted, request } from './api.ts';

/** Leaves time to take the deal and draw it within the 1.5 s that a player is asked to wait. */
const FRESH_TICKET_WAIT_MS = 1_100;
/** The server allows a live win 5 s of delay in all, and sending it may use 3 s of them. */
export const FRESH_FOR_MS = 2_000;

export interface RankedDeal {
  seed: string;
  ticket: string;
  deal: number;
  /** The ticket was issued for this deal, so the server can watch its clock. */
  fresh: boolean;
}

async function fetchTicket(): Promise<Ticket | null> {
  const answer = await request('POST', 'tickets', TicketSchema);
  if (answer.kind === 'ok') return answer.body;
  doubtNetwork();
  return null;
}

/** Keeps a ticket once it comes. Tells whether one came, whatever storage made of it. */
async function keep(coming: Promise<Ticket | null>): Promise<boolean> {
  const ticket = await coming;
  if (ticket) await keepTicket(ticket).catch(() => {});
  return ticket !== null;
}

export function refreshTicket(): Promise<boolean> {
  return keep(fetchTicket());
}

/** A ticket issued just now, if the network brings one quickly. A late one is kept for later. */
async function freshTicket(): Promise<Ticket | null> {
  const coming = fetchTicket();
  const patience = new Promise<null>((resolve) => setTimeout(resolve, FRESH_TICKET_WAIT_MS, null));
  const ticket = isNetworkDoubted() ? null : await Promise.race([coming, patience]);
  if (!ticket) {
    doubtNetwork();
    void keep(coming);
  }
  return ticket;
}

/**
 * A source of ranked deals: of a fresh ticket if one is wanted and comes quickly, else of the kept
 * one. Each call takes the next deal, or gives null if there is no ticket to deal it from.
 */
export async function dealsFrom(
  game: GameId,
  wanted: 'fresh' | 'kept',
): Promise<() => Promise<RankedDeal | null>> {
  // By the wall clock, which also counts a sleep between asking and dealing.
  const askedAt = Date.now();
  const fresh = wanted === 'fresh' ? await freshTicket() : null;
  let dealt = 0;
  return async () => {
    // Without storage a fresh ticket still serves: only these calls can have used its deals.
    const taken = await takeDeal(game, fresh).catch(() => fresh && { ticket: fresh, deal: dealt });
    if (!taken) return null;
    const { ticket, deal } = taken;
    dealt = deal + 1;
    const seed = await dealSeed(ticket.key, game, deal);
    const isFresh = fresh !== null && Date.now() - askedAt <= FRESH_FOR_MS;
    return { seed, ticket: ticket.ticket, deal, fresh: isFresh };
  };
}

export async function nextRankedDeal(game: GameId): Promise<RankedDeal | null> {
  return (await dealsFrom(game, 'fresh'))();
}

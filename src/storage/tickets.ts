import * as v from 'valibot';
import type { GameId } from '../engine/games.ts';
import { DEALS_PER_TICKET, type Ticket, TicketSchema } from '../protocol/tickets.ts';
import type { Database } from './database.ts';

const KEY = 'kept';

const KeptTicketSchema = v.object({
  ...TicketSchema.entries,
  /** How many deals of each game have been taken. */
  used: v.record(v.string(), v.number()),
});

type KeptTicket = v.InferOutput<typeof KeptTicketSchema>;

export interface TakenDeal {
  ticket: Ticket;
  deal: number;
}

function newest(kept: KeptTicket | null, fresh: Ticket | null): KeptTicket | null {
  if (!fresh || (kept && (kept.key === fresh.key || kept.issuedAt > fresh.issuedAt))) return kept;
  return { ...fresh, used: {} };
}

/** The newest ticket, and how far it has been dealt. */
export class TicketStore {
  constructor(private readonly database: Database) {}

  async hasTicket(): Promise<boolean> {
    return (await this.database.read('tickets', KEY, KeptTicketSchema)) !== null;
  }

  async keep(fresh: Ticket): Promise<void> {
    await this.database.update('tickets', KEY, KeptTicketSchema, (kept) => newest(kept, fresh));
  }

  /**
   * Takes a game's next unused deal from the newest ticket, `fresh` included. The count reaches
   * the disk before the cards show, so that no crash and no second tab deals them twice.
   */
  async takeDeal(game: GameId, fresh: Ticket | null): Promise<TakenDeal | null> {
    const take = (kept: KeptTicket | null): KeptTicket | null => {
      const ticket = newest(kept, fresh);
      const deal = ticket?.used[game] ?? 0;
      if (!ticket || deal >= DEALS_PER_TICKET) return null;
      return { ...ticket, used: { ...ticket.used, [game]: deal + 1 } };
    };
    const ticket = await this.database.update('tickets', KEY, KeptTicketSchema, take, 'strict');
    return ticket && { ticket, deal: (ticket.used[game] as number) - 1 };
  }
}

import type { GameId } from '../engine/games.ts';
import { dealSeed, type Ticket, TicketSchema } from '../protocol/tickets.ts';
import type { TicketStore } from '../storage/tickets.ts';
import type { Answer, Api } from './api.ts';

/** Leaves time to take the deal and draw it within the 1.5 s that a player is asked to wait. */
const FRESH_TICKET_WAIT_MS = 1_100;

/** An older one would leave its deal too little of the time that a live win is allowed. */
const EARLY_TICKET_USE_MS = 1_400;

/** A request for a ticket that the page made before the first script came. */
export interface EarlyTicket {
  askedAt: number;
  reply: Promise<Response | null>;
}

export interface RankedDeal {
  seed: string;
  ticket: string;
  deal: number;
  /** If the ticket was issued for this deal: when it was asked for, by the device's clock. */
  askedAt?: number;
}

/** Fetches tickets, keeps the newest, and deals from them. */
export class Tickets {
  constructor(
    private readonly api: Api,
    private readonly store: TicketStore,
    private early?: EarlyTicket,
  ) {}

  isKept(): Promise<boolean> {
    return this.store.hasTicket().catch(() => false);
  }

  /** The server's answer, whatever storage made of it. */
  refresh(): Promise<Answer<Ticket>> {
    return this.keep(this.fetch());
  }

  /**
   * A source of ranked deals: of a fresh ticket if one is wanted and comes quickly, else of the kept
   * one. Each call takes the next deal, or gives null if there is no ticket to deal it from.
   */
  async dealsFrom(
    game: GameId,
    wanted: 'fresh' | 'kept',
  ): Promise<() => Promise<RankedDeal | null>> {
    const early = this.takeEarly();
    const askedAt = early?.askedAt ?? Date.now();
    const fresh = wanted === 'fresh' ? await this.freshTicket(early) : null;
    let dealt = 0;
    return async () => {
      const taken = await this.store
        .takeDeal(game, fresh)
        // Without storage a fresh ticket still serves: only these calls can have used its deals.
        .catch(() => fresh && { ticket: fresh, deal: dealt });
      if (!taken) return null;
      const { ticket, deal } = taken;
      dealt = deal + 1;
      const seed = await dealSeed(ticket.key, game, deal);
      return { seed, ticket: ticket.ticket, deal, ...(fresh && { askedAt }) };
    };
  }

  private takeEarly(): EarlyTicket | undefined {
    const { early } = this;
    this.early = undefined;
    if (!early || Date.now() - early.askedAt < EARLY_TICKET_USE_MS) return early;
    // It still serves as the kept ticket, should the next be slow too.
    void this.keep(this.api.read(early.reply, TicketSchema));
    return undefined;
  }

  private async fetch(early?: EarlyTicket): Promise<Answer<Ticket>> {
    const answer = await (early
      ? this.api.read(early.reply, TicketSchema)
      : this.api.request('POST', 'tickets', TicketSchema));
    if (answer.kind !== 'ok') this.api.isDoubted = true;
    return answer;
  }

  private async keep(coming: Promise<Answer<Ticket>>): Promise<Answer<Ticket>> {
    const answer = await coming;
    if (answer.kind === 'ok') await this.store.keep(answer.body).catch(() => {});
    return answer;
  }

  /** A ticket issued just now, if the network brings one quickly. A late one is kept for later. */
  private async freshTicket(early?: EarlyTicket): Promise<Ticket | null> {
    const coming = this.fetch(early);
    const patience = new Promise<null>((resolve) =>
      setTimeout(resolve, FRESH_TICKET_WAIT_MS, null),
    );
    const answer = this.api.isDoubted ? null : await Promise.race([coming, patience]);
    if (answer?.kind === 'ok') return answer.body;
    this.api.isDoubted = true;
    void this.keep(coming);
    return null;
  }
}

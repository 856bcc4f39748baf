import { Changes } from '../storage/changes.ts';
import type { Database } from '../storage/database.ts';
import { DealStore } from '../storage/deal-store.ts';
import { TicketStore } from '../storage/tickets.ts';
import { Api } from './api.ts';
import { type EarlyTicket, Tickets } from './tickets.ts';

export interface Connection {
  database: Database;
  changes: Changes;
  deals: DealStore;
  api: Api;
  tickets: Tickets;
}

/** What both a game and the `WinQueue` need. */
export function connect(database: Database, early?: EarlyTicket): Connection {
  const [api, changes] = [new Api(), new Changes()];
  const tickets = new Tickets(api, new TicketStore(database), early);
  return { database, changes, deals: new DealStore(database, changes), api, tickets };
}

import type { Database } from '../storage/database.ts';
import { PlayerStore } from '../storage/player.ts';
import { TicketStore } from '../storage/tickets.ts';
import { WinStore } from '../storage/wins.ts';
import { Api } from './api.ts';
import { type EarlyTicket, Tickets } from './tickets.ts';

export interface Connection {
  database: Database;
  api: Api;
  tickets: Tickets;
  winStore: WinStore;
  playerStore: PlayerStore;
}

/** What a `WinQueue` needs. */
export function connect(database: Database, early?: EarlyTicket): Connection {
  const api = new Api();
  return {
    database,
    api,
    tickets: new Tickets(api, new TicketStore(database), early),
    winStore: new WinStore(database),
    playerStore: new PlayerStore(database),
  };
}

import type { GameId } from '../../engine/games.ts';
import { makeHex } from '../../protocol/tickets.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import type { RankedDeal, Tickets } from '../../sync/tickets.ts';
import type { Settings, WantedDeals } from '../preferences/settings.ts';

/** The server allows a live win 5 s of delay in all, and sending it may use 3 s of them. */
const FRESH_FOR_MS = 2_000;

/** A deal that is yet to be shown: one from a ticket or, for want of one, a random one. */
export type NewDeal = (RankedDeal | { seed: string }) & {
  sort?: Pick<SavedGame, 'winnable' | 'grade' | 'missed'>;
};

export interface WinnableSource {
  deal(game: GameId, wanted: WantedDeals, relaxed?: boolean): Promise<NewDeal>;
  keepReady(first: GameId): Promise<void>;
}

interface Needs {
  tickets: Tickets;
  settings: Settings;
  /** Null if the solver's code cannot be fetched just now. */
  loadWinnable(): Promise<WinnableSource | null>;
}

export function randomSeed(): string {
  return makeHex(crypto.getRandomValues(new Uint8Array(16)));
}

/** Browsers keep SHA-256, which ranked and daily seeds need, from a page that came by plain HTTP. */
export function canHashSeeds(): boolean {
  return crypto.subtle !== undefined;
}

/** How a deal stands if its cards show now. The wall clock also counts a sleep since it was taken. */
export function standingOf(next: NewDeal): SavedGame['standing'] {
  if (!('ticket' in next)) return canHashSeeds() ? 'no-ticket' : 'insecure';
  const { ticket, deal, askedAt } = next;
  return { ticket, deal, fresh: askedAt !== undefined && Date.now() - askedAt <= FRESH_FOR_MS };
}

/** Deals for New deal: ranked ones if there is a ticket, else random ones, as relaxed ones are. */
export async function newDeals(
  tickets: Tickets,
  game: GameId,
  relaxed?: boolean,
): Promise<() => Promise<NewDeal>> {
  const nextRanked = canHashSeeds() && !relaxed ? await tickets.dealsFrom(game, 'fresh') : null;
  return async () => (await nextRanked?.()) ?? { seed: randomSeed() };
}

export class Dealer {
  constructor(private readonly needs: Needs) {}

  /** The solver is fetched only for a player who wants winnable deals. */
  async next(game: GameId, relaxed?: boolean): Promise<NewDeal> {
    const { settings, loadWinnable } = this.needs;
    const wanted = settings.wantedDeals;
    if (!wanted) return this.plain(game, relaxed);
    const source = await loadWinnable();
    return (
      source?.deal(game, wanted, relaxed) ?? {
        ...(await this.plain(game, relaxed)),
        sort: { missed: wanted },
      }
    );
  }

  async plain(game: GameId, relaxed?: boolean): Promise<NewDeal> {
    return (await newDeals(this.needs.tickets, game, relaxed))();
  }

  /** Proves a few deals ahead of need. Should this fail, they are proved as they are asked for. */
  async prepareWinnable(first: GameId): Promise<void> {
    await (await this.needs.loadWinnable())?.keepReady(first);
  }
}

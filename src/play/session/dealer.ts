import type { GameId } from '../../engine/games.ts';
import { randomHex } from '../../protocol/tickets.ts';
import type { RankedDeal, Tickets } from '../../sync/tickets.ts';
import type { Settings, WantedDeals } from '../preferences/settings.ts';
import type { Deal, Open } from './deals.ts';

/** The server allows a live win 5 s of delay in all, and sending it may use 3 s of them. */
const FRESH_FOR_MS = 2_000;
const ID_DIGITS = 8;

/** A deal that is yet to be shown: one from a ticket or, for want of one, a random one. */
export type NewDeal = (RankedDeal | { seed: string }) & {
  /** What the solver has proved of it, and what was asked for if that is more. */
  proof?: { sort?: WantedDeals; missed?: WantedDeals };
};

export interface WinnableSource {
  deal(game: GameId, wanted: WantedDeals, relaxed?: boolean): Promise<NewDeal>;
  keepReady(first: GameId): Promise<void>;
  seeds(game: GameId, count: number): Promise<string[]>;
}

interface Needs {
  tickets: Tickets;
  settings: Settings;
  /** Whether this browser has never opened a game or changed a setting. */
  isNewcomer(): boolean;
  /** Null if the solver's code cannot be fetched just now. */
  loadWinnable(): Promise<WinnableSource | null>;
}

/** Browsers keep SHA-256, which ranked and daily seeds need, from a page that came by plain HTTP. */
export function canHashSeeds(): boolean {
  return crypto.subtle !== undefined;
}

/** How a deal is played if its cards show now. The wall clock also counts a sleep since it was taken. */
export function timingOf(drawn: NewDeal | null): Pick<Deal, 'mode' | 'ticket'> {
  if (!drawn || !('ticket' in drawn)) {
    const lack = canHashSeeds() ? 'no-ticket' : 'insecure';
    return { mode: { kind: 'practice', reason: drawn ? lack : 'chosen' }, ticket: null };
  }
  const { ticket, deal, askedAt } = drawn;
  const fresh = askedAt !== undefined && Date.now() - askedAt <= FRESH_FOR_MS;
  return { mode: { kind: 'ranked' }, ticket: { ticket, deal, fresh } };
}

/** The record of a deal whose cards show now. Its id is in addresses, so it does not hold the seed. */
export function makeDeal(
  terms: Pick<Deal, 'game' | 'seed' | 'origin' | 'mode' | 'ticket'> & Partial<Deal>,
): Open {
  const [dealtAt, times] = [Date.now(), terms.times ?? []];
  const clock = { elapsedMs: times.at(-1) ?? 0, wallMs: dealtAt };
  return {
    id: `${dealtAt}-${randomHex().slice(0, ID_DIGITS)}`,
    ...{ dealtAt, words: [], times, isBegun: times.length > 0, help: null, delivery: null },
    ...terms,
    outcome: {
      kind: 'open',
      clock,
      isPaused: terms.origin.kind === 'race',
      seenAt: dealtAt,
      claims: 0,
    },
  };
}

/** Deals for New deal: ranked ones if there is a ticket, else random ones, as relaxed ones are. */
export async function newDeals(
  tickets: Tickets,
  game: GameId,
  relaxed?: boolean,
): Promise<() => Promise<NewDeal>> {
  const nextRanked = canHashSeeds() && !relaxed ? await tickets.dealsFrom(game, 'fresh') : null;
  return async () => (await nextRanked?.()) ?? { seed: randomHex() };
}

export class Dealer {
  constructor(private readonly needs: Needs) {}

  /** A newcomer's first deal may be any, so that it does not wait for the solver to be fetched. */
  async next(game: GameId, relaxed?: boolean): Promise<NewDeal> {
    const { settings, isNewcomer, loadWinnable } = this.needs;
    const wanted = settings.wantedDeals;
    if (!wanted || isNewcomer()) return this.plain(game, relaxed);
    const source = await loadWinnable();
    return (
      source?.deal(game, wanted, relaxed) ?? {
        ...(await this.plain(game, relaxed)),
        proof: { missed: wanted },
      }
    );
  }

  async plain(game: GameId, relaxed?: boolean): Promise<NewDeal> {
    return (await newDeals(this.needs.tickets, game, relaxed))();
  }

  /** Random ones that the solver has won, and nobody has seen. Fewer if it cannot be loaded. */
  async winnableSeeds(game: GameId, count: number): Promise<string[]> {
    return (await (await this.needs.loadWinnable())?.seeds(game, count)) ?? [];
  }

  /** Proves a few deals ahead of need. Should this fail, they are proved as they are asked for. */
  async prepareWinnable(first: GameId): Promise<void> {
    await (await this.needs.loadWinnable())?.keepReady(first);
  }
}

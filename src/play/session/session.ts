import { signal } from '@preact/signals';
import { rulesOf } from '../../engine/compile.ts';
import type { GameId } from '../../engine/games.ts';
import { openLine } from '../../engine/log.ts';
import { isAhead, type Summary } from '../../storage/deal.ts';
import type { DealStore } from '../../storage/deal-store.ts';
import type { Settings } from '../preferences/settings.ts';
import { type Dealer, makeDeal, type NewDeal, timingOf } from './dealer.ts';
import {
  begunFirst,
  canContinue,
  type Deal,
  hasLapsed,
  isInSlot,
  isOpen,
  isRelaxed,
  isWon,
  type Open,
  type Origin,
  slotOf,
} from './deals.ts';
import { left, settled } from './ending.ts';
import { GameInPlay, type GameNeeds } from './game-in-play.ts';
import { reopen } from './reopen.ts';

/**
 * What is brought back in place of a new deal: nothing (`new`), a game that can be played or was
 * begun from New deal (`continue`), also any whose time ran out (`resume`), or also the one that
 * was won at this place in the history (`return`).
 */
export type Intent = 'new' | 'continue' | 'resume' | 'return';

export interface GameRequest {
  game: GameId;
  origin: Origin;
  /** Of any deal but a new one. */
  seed?: string;
  /** The deal is a day's contest, so it is timed by a ticket. */
  isContest?: boolean;
  /** The address asks for relaxed play, whatever the player's switch says. */
  relaxed?: boolean;
  intent: Intent;
  /** The deal that was last shown at this place in the history. */
  shownId?: string;
}

interface Needs {
  deals: DealStore;
  dealer: Dealer;
  settings: Settings;
  isHidden(): boolean;
  /** No cards are shown, and no clock starts, before this. */
  prepareFaces(): Promise<void>;
  /** Chooses the moment at which a move is written. */
  soon(write: () => void): void;
  /** For a win that storage has been offered. `wonAtMs` is by `performance.now()`. */
  onWon(deal: Deal, wonAtMs: number): void;
}

function suits(deal: Open, { intent }: GameRequest, { wantedDeals }: Settings): boolean {
  if (intent === 'new' || hasLapsed(deal)) return false;
  return intent !== 'continue' || canContinue(deal, wantedDeals);
}

/** The games that this page has open. All but a relaxed one's clock run on behind other screens. */
export class Session {
  /** Storage has refused the last save, so a game may not survive a reload. */
  readonly isSavingFailing = signal(false);
  private readonly byId = new Map<string, GameInPlay>();
  private readonly gameNeeds: GameNeeds;
  /** Deals are read only once what the last page left behind has joined them. */
  private readonly recovered: Promise<void>;
  private latestRequest: object | null = null;

  constructor(private readonly needs: Needs) {
    this.gameNeeds = { ...needs, save: (deal) => void this.save(deal) };
    this.recovered = needs.deals.recoverBackups();
  }

  get games(): GameInPlay[] {
    return [...this.byId.values()];
  }

  /** The deals that are neither won nor left, the last played first. */
  async listOpen(): Promise<Open[]> {
    await this.recovered;
    return this.needs.deals.listOpen();
  }

  /** Gives a game, saved or newly dealt, unless a later request or `leaveScreen` overtakes this. */
  async open(request: GameRequest): Promise<GameInPlay | null> {
    this.latestRequest = request;
    const faces = this.needs.prepareFaces();
    const open = await this.listOpen();
    const relaxed = this.isRelaxed(request, open);
    const slot = slotOf(request, relaxed);
    const inSlot = open.filter((deal) => isInSlot(deal, slot)).sort(begunFirst);

    const found =
      (await this.wonBefore(request)) ??
      inSlot.find((deal) => suits(deal, request, this.needs.settings));
    if (found) await faces;
    const resumed = found && this.resume(found);
    const game = resumed ?? (await this.deal({ ...request, relaxed }, faces, inSlot));
    const replaced = resumed ? [] : await this.stillReplaceable(inSlot);
    if (this.latestRequest !== request) return null;

    if (!resumed) game.replacesDamage = found !== undefined;
    // Held, so that they end in the write that saves the new deal, or in its backup.
    for (const deal of replaced)
      this.needs.deals.hold(left(this.byId.get(deal.id)?.deal.peek() ?? deal));
    return this.show(game);
  }

  /** The same for a deal that is never dealt here, as a challenge's run. Null too if it was left or lost. */
  async openSaved(id: string): Promise<GameInPlay | null> {
    const request = { id };
    this.latestRequest = request;
    await Promise.all([this.recovered, this.needs.prepareFaces()]);
    const deal = await this.needs.deals.find(id);
    const game = deal && deal.outcome.kind !== 'left' && this.resume(deal);
    return game && this.latestRequest === request ? this.show(game) : null;
  }

  private show(game: GameInPlay): GameInPlay {
    this.byId.set(game.deal.peek().id, game);
    game.open();
    return game;
  }

  /** Ends deals that are open, in every tab. Tells whether storage took that. */
  async leave(deals: { id: string }[]): Promise<boolean> {
    return (
      deals.length === 0 ||
      this.needs.deals.change(
        deals.map(({ id }) => id),
        left,
      )
    );
  }

  /** Saves what time has done to the open deals, so that no change of clock undoes it. */
  async settleOverdue(): Promise<void> {
    for (const game of this.games) game.tick();
    const due = (await this.listOpen()).filter((deal) => settled(deal) !== deal);
    if (due.length > 0)
      await this.needs.deals.change(
        due.map(({ id }) => id),
        settled,
      );
  }

  /**
   * Leaves a game by New deal, and tells how to open the slot for new deals. A game that has begun
   * there, behind another deal or in another tab since this one was won, comes back instead.
   */
  async leaveForNewDeal(game: GameInPlay, relaxed: boolean): Promise<Intent> {
    // A move made while the next deal is on its way would begin a game only to lose it.
    game.putAside();
    const leaving = game.deal.peek();
    const slot = slotOf({ game: leaving.game, origin: { kind: 'new' } }, relaxed);
    const waits = (await this.listOpen()).some(
      (deal) => deal.id !== leaving.id && isInSlot(deal, slot) && deal.isBegun,
    );
    // It ends only once the next has been dealt, so a player who turns back loses nothing.
    if (!waits && isOpen(leaving) && isInSlot(leaving, slot)) return 'new';
    // Forgotten first, or its screen would say that it had ended elsewhere.
    this.byId.delete(leaving.id);
    await this.leave([leaving]);
    return waits ? 'continue' : 'new';
  }

  /** The player has gone elsewhere, so a deal that is on its way must replace nothing. */
  leaveScreen(): void {
    this.latestRequest = null;
    for (const game of this.games) game.putAside();
  }

  /** Stops each game whose record has moved on without it. */
  follow(changed: Summary[]): void {
    for (const summary of changed) {
      const game = this.byId.get(summary.id);
      if (!game || isWon(game.deal.peek()) || !isAhead(summary, game.deal.peek())) continue;
      game.freeze();
      this.byId.delete(summary.id);
    }
  }

  private async save(deal: Deal): Promise<void> {
    const { deals, soon, onWon } = this.needs;
    const savingAtMs = performance.now();
    deals.hold(deal);
    if (!isWon(deal)) await new Promise<void>(soon);
    this.isSavingFailing.value = !(await (isWon(deal) ? deals.save(deal) : deals.flush()));
    if (deal.delivery) onWon(deal, savingAtMs);
  }

  /** The deals that were open before the wait for a new one, less any that another tab has begun. */
  private async stillReplaceable(before: Open[]): Promise<Open[]> {
    const now = await Promise.all(before.map(({ id }) => this.needs.deals.find(id)));
    return before.filter(({ isBegun }, index) => isBegun || !now[index]?.isBegun);
  }

  /** The switch makes a plain address relaxed, but a timed game begun there still comes back. */
  private isRelaxed(request: GameRequest, open: Open[]): boolean {
    const { settings } = this.needs;
    // A race is against a clock.
    if (request.origin.kind === 'race') return false;
    if (request.relaxed || !settings.current.peek().relaxed) return !!request.relaxed;
    const slot = slotOf(request, false);
    return !open.some(
      (deal) => isInSlot(deal, slot) && deal.isBegun && suits(deal, request, settings),
    );
  }

  private async wonBefore(request: GameRequest): Promise<Deal | undefined> {
    const { intent, shownId } = request;
    const deal = intent === 'return' && shownId ? await this.needs.deals.find(shownId) : null;
    const isAsked = deal && isWon(deal) && isInSlot(deal, slotOf(request, isRelaxed(deal)));
    return isAsked ? deal : undefined;
  }

  /** Null if its record is damaged. */
  private resume(deal: Deal): GameInPlay | null {
    const own = this.byId.get(deal.id);
    if (own && (isWon(own.deal.peek()) || !isAhead(deal, own.deal.peek()))) return own;
    const rules = rulesOf(deal.game);
    const reopened = reopen(rules, deal);
    return reopened && new GameInPlay(this.gameNeeds, rules, reopened.deal, reopened.state);
  }

  private async deal(
    request: GameRequest,
    faces: Promise<void>,
    before: Deal[],
  ): Promise<GameInPlay> {
    const { game, origin, seed, relaxed } = request;
    const { dealer } = this.needs;
    const isContest = request.isContest && !relaxed;
    const drawing: Promise<NewDeal> | null = isContest
      ? dealer.plain(game)
      : seed
        ? null
        : dealer.next(game, relaxed);
    const [drawn] = await Promise.all([drawing, faces]);
    const deal = makeDeal({
      game,
      seed: seed ?? (drawn as NewDeal).seed,
      origin: origin.kind === 'new' ? { ...origin, ...drawn?.proof } : origin,
      ...(relaxed ? { mode: { kind: 'relaxed' }, ticket: null } : timingOf(drawn)),
      // A race that is run again has the same rival.
      rival: [...before, ...this.games.map((each) => each.deal.peek())].find(
        (each) => each.rival && isInSlot(each, slotOf(request, false)),
      )?.rival,
    });
    const rules = rulesOf(game);
    const state = { line: openLine(rules, deal.seed), undone: [], heldBack: new Set<never>() };
    return new GameInPlay(this.gameNeeds, rules, deal, state);
  }
}

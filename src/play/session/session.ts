import { deal } from '../../engine/deal.ts';
import type { GameId } from '../../engine/games.ts';
import type { Rules } from '../../engine/rules.ts';
import { sharedSlotOf, slotOf } from '../../storage/saved-game.ts';
import type { TabChannel } from '../../sync/tabs.ts';
import type { Settings } from '../preferences/settings.ts';
import { type Dealer, randomSeed, standingOf } from './dealer.ts';
import { Game, type GameNeeds } from './game.ts';
import type { Reopened } from './reopen.ts';
import {
  type ChosenDeal,
  canContinue,
  hasBegun,
  isInMainSlot,
  type SavedGame,
} from './saved-games.ts';

/**
 * What is brought back in place of a new deal: nothing (`new`), a game that can be played or was
 * begun from New deal (`continue`), also any whose time ran out (`resume`), or also one just won
 * (`return`).
 */
export type Intent = 'new' | 'continue' | 'resume' | 'return';

export interface GameRequest {
  game: GameId;
  /** For practice. Without one, the deal is ranked if it can be. */
  chosen?: ChosenDeal;
  /** The chosen deal is a day's contest, so it is timed by a ticket. */
  isContest?: boolean;
  /** The address asks for relaxed play, whatever the player's switch says. */
  relaxed?: boolean;
  intent: Intent;
}

interface Needs extends GameNeeds {
  reopen(rules: Rules, saved: SavedGame): Promise<Reopened>;
  dealer: Dealer;
  tabs: TabChannel;
  loadRules(game: GameId): Promise<Rules>;
  /** Saved games are read only once what the last page left behind has joined them. */
  recovered: Promise<void>;
}

function suits(saved: SavedGame, { chosen, intent }: GameRequest, settings: Settings): boolean {
  if (intent === 'new' || saved.left || (chosen && chosen.seed !== saved.seed)) return false;
  if (saved.won) return intent === 'return';
  if (intent !== 'continue') return true;
  // If its time ran out, its card offers to play on.
  return (isInMainSlot(saved) && hasBegun(saved)) || canContinue(saved, settings.wantedDeals);
}

/** The games that this page has open. All but a relaxed one's clock run on behind other screens. */
export class Session {
  private readonly bySlot = new Map<string, Game>();
  readonly tabId = randomSeed();
  private latestRequest: GameRequest | null = null;

  constructor(private readonly needs: Needs) {}

  get games(): Game[] {
    return [...this.bySlot.values()];
  }

  /** Gives a game, saved or newly dealt, unless a later request or `leaveScreen` overtakes this. */
  async open(request: GameRequest): Promise<Game | null> {
    const { gameStore, loadRules, recovered, tabs } = this.needs;
    this.latestRequest = request;
    const rules = loadRules(request.game);
    await recovered;
    // A race is against a clock, so it is never relaxed.
    const relaxed = !request.chosen?.query && (request.relaxed || (await this.isSwitched(request)));
    const slot = slotOf(request.game, request.chosen, relaxed);
    let game = await this.find({ ...request, relaxed }, slot, rules);
    const found = game;
    if (!(game instanceof Game)) {
      const isDamaged = game === 'damaged' || gameStore.holdsDamage(slot).catch(() => false);
      game = await this.deal({ ...request, relaxed }, slot, rules);
      game.replacesDamage = await isDamaged;
    }
    if (this.latestRequest !== request) return null;
    // Its read is queued ahead of the save below.
    if (game !== found) void gameStore.keepForReview(slot);
    const held = game.saved.peek().slot;
    // Looking at a won game again must not take its slot from a game dealt since in another tab.
    if (game.status.peek() !== 'won') {
      game.open();
      tabs.tell({ claimed: held });
    }
    this.bySlot.set(held, game);
    return game;
  }

  /** The player has gone elsewhere, so a deal that is on its way must replace nothing. */
  leaveScreen(): void {
    this.latestRequest = null;
    for (const game of this.games) game.putAside();
  }

  /** Another tab has taken a slot's game. */
  freeze(slot: string): void {
    this.bySlot.get(slot)?.freeze();
  }

  async stored(): Promise<SavedGame[]> {
    await this.needs.recovered;
    return this.needs.gameStore.list().catch(() => []);
  }

  /** Whether the switch makes a plain address relaxed. A timed game begun there still comes back. */
  private async isSwitched(request: GameRequest): Promise<boolean> {
    const { settings, gameStore } = this.needs;
    if (!settings.current.peek().relaxed) return false;
    const slot = slotOf(request.game, request.chosen);
    const open = this.bySlot.get(slot);
    const timed =
      open && open.status.peek() !== 'frozen'
        ? open.saved.peek()
        : await gameStore.find(slot).catch(() => null);
    return !(timed && hasBegun(timed) && suits(timed, request, settings));
  }

  private async find(
    request: GameRequest,
    slot: string,
    rules: Promise<Rules>,
  ): Promise<Game | 'damaged' | null> {
    if (request.intent === 'new') return null;
    const { game, chosen } = request;
    const found = await this.findIn(slot, request, rules);
    if (found || !chosen || request.relaxed) return found;
    const older = await this.findIn(sharedSlotOf(game, chosen), request, rules);
    return older instanceof Game ? older : null;
  }

  private async findIn(
    slot: string,
    request: GameRequest,
    loading: Promise<Rules>,
  ): Promise<Game | 'damaged' | null> {
    const { gameStore, reopen, storageHealth, settings } = this.needs;
    const wants = (saved: SavedGame): boolean => suits(saved, request, settings);
    const open = this.bySlot.get(slot);
    if (open && open.status.peek() !== 'frozen' && wants(open.saved.peek())) return open;
    const saved = await gameStore.claim(slot, this.tabId, wants).catch(storageHealth.failed);
    if (!saved) return null;
    const rules = await loading;
    const found = await reopen(rules, saved);
    if (!found || found === 'damaged') return found;
    return new Game(this.needs, rules, found.saved, found.state);
  }

  private async deal(request: GameRequest, slot: string, loading: Promise<Rules>): Promise<Game> {
    const { game, chosen, relaxed } = request;
    const isContest = request.isContest && !relaxed;
    const { dealer } = this.needs;
    const [rules, next, rival] = await Promise.all([
      loading,
      isContest ? dealer.plain(game) : (chosen ?? dealer.next(game, relaxed)),
      chosen?.query ? this.rivalIn(slot) : undefined,
    ]);
    const { seed } = chosen ?? next;
    const dealtAt = Date.now();
    const saved: SavedGame = {
      ...chosen,
      ...(rival && { rival }),
      ...('sort' in next && next.sort),
      slot,
      owner: this.tabId,
      game,
      seed,
      standing: relaxed ? 'untimed' : chosen && !isContest ? 'chosen' : standingOf(next),
      ...(relaxed && { relaxed }),
      ...(chosen?.query && { paused: true }),
      words: [],
      times: [],
      clock: { elapsedMs: 0, wallMs: dealtAt },
      won: false,
      dealtAt,
    };
    const line = { position: deal(rules, seed), last: null, before: null };
    return new Game(this.needs, rules, saved, { line, undone: [], heldBack: new Set() });
  }

  /** A race that is run again has the same rival. */
  private async rivalIn(slot: string): Promise<SavedGame['rival']> {
    const open = this.bySlot.get(slot)?.saved.peek();
    return (open?.rival ? open : await this.needs.gameStore.find(slot).catch(() => null))?.rival;
  }
}

import { GAME_IDS, type GameId, isGameId } from '../../engine/games.ts';
import { readLocal, writeLocal } from '../../storage/local.ts';

const ITEM = 'recent';

/** Which games the player opened last. It answers at once, so the menu never changes under a finger. */
export class RecentGames {
  private latestFirst: GameId[] = [];

  /** The latest first. */
  get opened(): GameId[] {
    const stored = readLocal(ITEM);
    return Array.isArray(stored) ? stored.filter(isGameId) : this.latestFirst;
  }

  get last(): GameId {
    return this.all()[0] as GameId;
  }

  /** Another tab may have opened a game since. */
  get lastInThisTab(): GameId {
    return this.latestFirst[0] ?? this.last;
  }

  lastAmong(games: readonly GameId[]): GameId {
    return this.all().find((game) => games.includes(game)) as GameId;
  }

  add(game: GameId): void {
    this.latestFirst = [...new Set([game, ...this.opened])];
    writeLocal(ITEM, this.latestFirst);
  }

  private all(): GameId[] {
    return [...this.opened, ...GAME_IDS];
  }
}

// Which games may be reviewed, and where their logs are kept.

import type { GameId } from '../../engine/games.ts';
import { MAX_TIME_MS } from '../../engine/limits.ts';
import { splitActions } from '../../engine/replay-words.ts';
import { idOf } from '../../storage/wins.ts';
import type { PlayServices, SyncServices } from '../services.ts';
import { type ChoreNeeds, endOverdue, type PastGames } from '../session/chores.ts';
import {
  canBeRanked,
  dealId,
  hasBegun,
  isPlayable,
  isUnfinished,
  type SavedGame,
  winIdOf,
} from '../session/saved-games.ts';
import { leave, unfinishedGames } from '../session/unfinished.ts';
import type { Log } from './log.ts';

export type EndedGameNeeds = ChoreNeeds &
  PastGames &
  Pick<PlayServices & SyncServices, 'dealStore' | 'winStore'>;

export interface EndedGame extends Log {
  /** What its review's address names. */
  id: string;
  game: GameId;
  seed: string;
  daily?: string | null;
  relaxed?: boolean;
  outcome: 'won' | 'time-up' | 'left';
  /** The game clock when it ran out, if it did. The player may have left the game since. */
  timeUpMs?: number;
}

export type Lookup =
  | { kind: 'ended'; ended: EndedGame }
  /** `other-try`: the game has ended, but its deal is being played again for the day's table. */
  | { kind: 'under-way' | 'other-try'; saved: SavedGame }
  | { kind: 'missing' };

/** A ranked game is under way until its time-up has been saved, whatever the device's clock says. */
function isUnderWay(saved: SavedGame): boolean {
  return isUnfinished(saved) && (canBeRanked(saved) || isPlayable(saved));
}

/** This page's copies, but for games that another tab has taken. */
export function ownCopies({ session }: Pick<ChoreNeeds, 'session'>): SavedGame[] {
  return session.games
    .filter((game) => game.status.peek() !== 'frozen')
    .map((game) => game.saved.peek());
}

function endedAs(outcome: EndedGame['outcome'], saved: SavedGame): EndedGame {
  const { game, seed, daily, relaxed, words, times, standing, clock } = saved;
  const isOverdue = outcome === 'left' && standing !== 'untimed' && clock.elapsedMs > MAX_TIME_MS;
  const timeUpMs = outcome === 'time-up' || isOverdue ? MAX_TIME_MS : undefined;
  return { id: dealId(saved), game, seed, daily, relaxed, words, times, outcome, timeUpMs };
}

/** By its deal's id, or by the id of a ranked win. */
async function findWin(needs: EndedGameNeeds, id: string): Promise<EndedGame | null> {
  const deal = await needs.dealStore.find(id);
  if (deal?.log) {
    const { game, seed, daily, relaxed, log } = deal;
    const words = splitActions(log.actions);
    return { id, game, seed, daily, relaxed, words, times: log.times, outcome: 'won' };
  }
  const win = await needs.winStore.find(deal?.ranked ? deal.seed : id);
  if (!win) return null;
  const { game, seed, daily, actions, times } = win;
  const words = splitActions(actions);
  return { id: idOf(win), game, seed, daily: daily?.date, words, times, outcome: 'won' };
}

/** `name` is a deal's id, a ranked win's, or a game's: that stands for its game from New deal. */
export async function findEnded(needs: EndedGameNeeds, name: string): Promise<Lookup> {
  await endOverdue(needs);
  const [own, stored] = [ownCopies(needs), await needs.session.stored()];
  const all = [...own, ...stored];
  const inSlot = all.find(({ slot }) => slot === name);
  const id = inSlot ? dealId(inSlot) : name;
  const copies = all.filter((saved) => dealId(saved) === id);

  const won = copies.find((saved) => saved.won);
  const ranked = copies.find(({ standing }) => typeof standing === 'object');
  let ended = won ? endedAs('won', won) : await findWin(needs, ranked ? winIdOf(ranked) : id);
  if (!ended) {
    // If storage has missed a game's end, a reload would bring the game back.
    const underWay = copies.find(isUnderWay);
    if (underWay) return { kind: 'under-way', saved: underWay };
    const over = copies.find((saved) => stored.includes(saved) || !canBeRanked(saved));
    const saved = over ?? (await needs.pastGameStore.find(id));
    if (!saved) return { kind: 'missing' };
    ended = endedAs(over && !over.left ? 'time-up' : 'left', saved);
  }

  const { game, seed } = ended;
  const isOtherTry = (saved: SavedGame): boolean =>
    saved.game === game &&
    saved.seed === seed &&
    !!saved.daily &&
    dealId(saved) !== id &&
    canBeRanked(saved) &&
    hasBegun(saved);
  const other = (await unfinishedGames(needs.session)).find(isOtherTry);
  return other ? { kind: 'other-try', saved: other } : { kind: 'ended', ended };
}

/** Ends a game that is under way, in every tab, as New deal would. */
export async function giveUp(needs: ChoreNeeds, saved: SavedGame): Promise<void> {
  const { session, gameStore, tabs } = needs;
  const isSame = (other: SavedGame): boolean => dealId(other) === dealId(saved);
  for (const game of session.games) {
    if (game.status.peek() !== 'frozen' && isSame(game.saved.peek())) leave(game);
  }
  const end = (now: SavedGame | null): SavedGame | null =>
    now && isSame(now) && !now.won ? { ...now, left: true, owner: session.tabId } : null;
  if (await gameStore.change(saved.slot, end).catch(() => null)) tabs.tell({ claimed: saved.slot });
}

import { GAMES, type GameId } from '../engine/games.ts';
import { MAX_TIME_MS } from '../engine/limits.ts';
import { isWon } from '../engine/moves.ts';
import { isSeed } from '../engine/seeds.ts';
import { dealId, findDeal } from '../storage/deals.ts';
import { claimGame, holdsDamage, type SavedGame, savedGames, slotOf } from '../storage/games.ts';
import { findWin } from '../storage/wins.ts';
import { hearTabs, tellTabs } from '../sync/tabs.ts';
import { elapsedSince, wasSetBack } from './clock.ts';
import { type Deal, nextDeal, randomSeed } from './dealing.ts';
import { Game } from './game.ts';
import { type Progress, progressOf } from './progress.ts';
import { rescueStash, stashIfUnsaved } from './rescue.ts';
import { storageFailed } from './trouble.ts';

/** This page's games by slot. Their clocks run on behind other screens. */
const openGames = new Map<string, Game>();

export interface GameRequest {
  game: GameId;
  /** A chosen deal, for practice. Without one, the deal is ranked if it can be. */
  seed?: string;
  /** The date, if that deal is a daily one. */
  daily?: string;
  /** The address's query, kept with a chosen deal so that a launch comes back to its race. */
  query?: string;
  /**
   * What is brought back in place of a new deal: nothing (`new`), a game that can be played
   * (`continue`), also one whose time ran out (`resume`), or also one just won (`return`).
   */
  intent: 'new' | 'continue' | 'resume' | 'return';
}

const TICK_MS = 200;

const THIS_TAB = randomSeed();
/** Saved games are read only once what the last page left behind has joined them. */
const rescued = rescueStash().catch(() => {});

/** Null if the record's parts do not agree with each other or with the rules. */
function resume(saved: SavedGame): Game | null {
  const { game, seed, words, times, standing, clock, won } = saved;
  const isWhole = isSeed(game, seed) && times.length === words.length;
  const progress = isWhole ? progressOf(game, seed, words) : null;
  if (!progress || won !== isWon(GAMES[game], progress.line.position)) return null;
  if (won || typeof standing === 'string') return new Game(saved, progress);
  if (wasSetBack(clock)) return new Game({ ...saved, standing: 'clock-set-back' }, progress);
  // The device's clock may have been corrected meanwhile, and a live claim would then be refused.
  return new Game({ ...saved, standing: { ...standing, fresh: false } }, progress);
}

function isPlayable({ won, left, standing, clock }: SavedGame): boolean {
  return !won && !left && (standing === 'untimed' || elapsedSince(clock) <= MAX_TIME_MS);
}

function suits(saved: SavedGame, { seed = saved.seed, intent }: GameRequest): boolean {
  if (seed !== saved.seed || saved.left) return false;
  return intent === 'continue' ? isPlayable(saved) : intent === 'return' || !saved.won;
}

/** This tab's copy of a chosen deal whose slot another tab has given to a different one. */
async function displacedGame(slot: string, request: GameRequest): Promise<SavedGame | null> {
  const saved = openGames.get(slot)?.saved.peek();
  if (!saved || request.seed === undefined || !suits(saved, request)) return null;
  return (await findDeal(dealId(saved)))?.win ? null : saved;
}

async function findGame(request: GameRequest, slot: string): Promise<Game | 'damaged' | null> {
  const wants = (saved: SavedGame): boolean => suits(saved, request);
  const open = openGames.get(slot);
  if (open && open.status.peek() !== 'frozen' && wants(open.saved.peek())) return open;
  const saved =
    (await claimGame(slot, THIS_TAB, wants).catch(storageFailed)) ??
    (await displacedGame(slot, request));
  // Storage can miss a game's last moves and take its win later. A second win would replace that.
  const isRanked = typeof saved?.standing === 'object';
  if (!saved || (isRanked && !saved.won && (await findWin(saved.seed)))) return null;
  return resume(saved) ?? 'damaged';
}

async function chooseDeal({ game, seed, daily, query }: GameRequest): Promise<Deal> {
  return seed === undefined ? nextDeal(game) : { seed, standing: 'chosen', daily, query };
}

function dealGame(game: GameId, slot: string, deal: Deal): Game {
  const dealtAt = Date.now();
  const saved: SavedGame = {
    ...deal,
    slot,
    owner: THIS_TAB,
    game,
    words: [],
    times: [],
    clock: { elapsedMs: 0, wallMs: dealtAt },
    won: false,
    dealtAt,
  };
  return new Game(saved, progressOf(game, deal.seed, []) as Progress);
}

let latestRequest: GameRequest | null = null;

/** Puts a game on the table, saved or newly dealt, unless a later request overtakes this one. */
export async function openGame(request: GameRequest): Promise<Game | null> {
  latestRequest = request;
  const slot = slotOf(request.game, request);
  await rescued;
  let game = request.intent === 'new' ? null : await findGame(request, slot);
  if (!(game instanceof Game)) {
    const [deal, isDamaged] = await Promise.all([
      chooseDeal(request),
      game === 'damaged' || holdsDamage(slot).catch(() => false),
    ]);
    game = dealGame(request.game, slot, deal);
    game.replacesDamage = isDamaged;
  }
  if (latestRequest !== request) return null;
  // Looking at a won game again must not take its slot from a game dealt since in another tab.
  if (game.status.peek() !== 'won') {
    game.open();
    tellTabs({ claimed: slot });
  }
  openGames.set(slot, game);
  return game;
}

/** The games that can still be played, the last played first. */
export async function gamesInProgress(): Promise<SavedGame[]> {
  await rescued;
  const stored = await savedGames().catch(() => []);
  // This page's own are the later word, and the only one when storage fails.
  const own = [...openGames.values()]
    .filter((game) => game.status.peek() === 'playing')
    .map((game) => game.saved.peek());
  const others = stored.filter(({ slot }) => !own.some((saved) => saved.slot === slot));
  const lastOpen = (saved: SavedGame): number => saved.openedAt ?? saved.clock.wallMs;
  return [...own, ...others].filter(isPlayable).sort((a, b) => lastOpen(b) - lastOpen(a));
}

/**
 * Leaves a game by New deal, and tells how to open its ranked slot. A ranked game that has begun
 * there, behind a chosen deal or in another tab since this one was won, comes back instead.
 */
export async function leaveForNewDeal(game: Game): Promise<GameRequest['intent']> {
  const { slot, game: id, won } = game.saved.peek();
  if (slot === id && !won) return 'new';
  game.leave();
  const ranked = (await gamesInProgress()).find((saved) => saved.slot === id);
  // Storage that missed the winning move still holds this very game.
  const isOther = ranked && dealId(ranked) !== dealId(game.saved.peek());
  return isOther && ranked.words.length > 0 ? 'continue' : 'new';
}

/** The games whose seeds must not be shown. A device's clock cannot end one, only a saved time-up. */
export async function unfinishedGames(): Promise<SavedGame[]> {
  const mayBeRanked = ({ standing, won, clock }: SavedGame): boolean =>
    typeof standing === 'object' && !won && clock.elapsedMs <= MAX_TIME_MS;
  const [playable, stored] = await Promise.all([gamesInProgress(), savedGames().catch(() => [])]);
  return [...playable, ...stored.filter(mayBeRanked)];
}

/** Keeps the open games' clocks and ownership in step with the page. */
export function watchTable(): void {
  setInterval(() => {
    if (!document.hidden) for (const game of openGames.values()) game.tick();
  }, TICK_MS);
  document.addEventListener('visibilitychange', () => {
    for (const game of openGames.values()) game.setHidden(document.hidden);
  });
  addEventListener('pagehide', () => {
    const own = [...openGames.values()].filter((game) => game.status.peek() !== 'frozen');
    stashIfUnsaved(own.map((game) => game.saved.peek()));
  });
  hearTabs((news) => 'claimed' in news && openGames.get(news.claimed)?.freeze());
}

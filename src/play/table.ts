import { signal } from '@preact/signals';
import type { GameId } from '../engine/games.ts';
import { MAX_TIME_MS } from '../engine/limits.ts';
import { isSeed } from '../engine/seeds.ts';
import { makeHex } from '../protocol/tickets.ts';
import { claimGame, type SavedGame, type Standing, savedGames, slotOf } from '../storage/games.ts';
import { hearTabs, tellTabs } from '../sync/tabs.ts';
import { nextRankedDeal } from '../sync/tickets.ts';
import { elapsedSince, wasSetBack } from './clock.ts';
import { Game } from './game.ts';
import { type Progress, progressOf } from './progress.ts';
import { storageFailed } from './trouble.ts';

/** The game on the table. It stays there, its clock running, while other screens show. */
export const currentGame = signal<Game | null>(null);

export interface GameRequest {
  game: GameId;
  /** A chosen deal, for practice. Without one, the deal is ranked if it can be. */
  seed?: string;
  /** `new` deals whatever is saved; `return` also brings back a game that has just been won. */
  intent: 'resume' | 'new' | 'return';
}

const TICK_MS = 200;

const randomSeed = (): string => makeHex(crypto.getRandomValues(new Uint8Array(16)));
const THIS_TAB = randomSeed();

function resume(saved: SavedGame): Game | null {
  const { game, seed, words, standing, clock, won } = saved;
  const progress = isSeed(game, seed) ? progressOf(game, seed, words) : null;
  if (!progress) return null;
  const losesRank = !won && typeof standing === 'object' && wasSetBack(clock);
  return new Game(losesRank ? { ...saved, standing: 'clock-set-back' } : saved, progress);
}

async function findGame({ game, seed, intent }: GameRequest): Promise<Game | null> {
  const slot = slotOf(game, seed !== undefined);
  const wants = (saved: SavedGame): boolean =>
    saved.slot === slot &&
    saved.seed === (seed ?? saved.seed) &&
    (!saved.won || intent === 'return');
  const current = currentGame.peek();
  if (current && current.status.peek() !== 'frozen' && wants(current.saved.peek())) return current;
  const saved = await claimGame(slot, THIS_TAB, wants).catch(storageFailed);
  return saved && resume(saved);
}

async function chooseDeal({ game, seed }: GameRequest): Promise<[string, Standing]> {
  if (seed !== undefined) return [seed, 'chosen'];
  const ranked = await nextRankedDeal(game);
  if (!ranked) return [randomSeed(), 'no-ticket'];
  return [ranked.seed, { ticket: ranked.ticket, deal: ranked.deal, fresh: ranked.fresh }];
}

function dealGame(game: GameId, seed: string, standing: Standing): Game {
  const saved: SavedGame = {
    slot: slotOf(game, standing === 'chosen'),
    owner: THIS_TAB,
    game,
    seed,
    standing,
    words: [],
    times: [],
    clock: { elapsedMs: 0, wallMs: Date.now() },
    won: false,
  };
  return new Game(saved, progressOf(game, seed, []) as Progress);
}

let latestRequest: GameRequest | null = null;

/** Puts a game on the table, saved or newly dealt, unless a later request overtakes this one. */
export async function openGame(request: GameRequest): Promise<Game | null> {
  latestRequest = request;
  let game = request.intent === 'new' ? null : await findGame(request);
  if (!game) {
    const [seed, standing] = await chooseDeal(request);
    game = dealGame(request.game, seed, standing);
  }
  if (latestRequest !== request) return null;
  game.save();
  tellTabs({ claimed: game.saved.peek().slot });
  currentGame.value = game;
  return game;
}

/** The saved games that can still be played, the last played first. */
export async function gamesInProgress(): Promise<SavedGame[]> {
  const games = await savedGames().catch(() => []);
  const hasTime = ({ standing, clock }: SavedGame): boolean =>
    standing === 'untimed' || elapsedSince(clock) <= MAX_TIME_MS;
  return games
    .filter((saved) => !saved.won && hasTime(saved))
    .sort((a, b) => b.clock.wallMs - a.clock.wallMs);
}

/** Keeps the current game's clock and ownership in step with the page. */
export function watchTable(): void {
  setInterval(() => document.hidden || currentGame.peek()?.tick(), TICK_MS);
  document.addEventListener('visibilitychange', () => {
    currentGame.peek()?.setHidden(document.hidden);
  });
  hearTabs((news) => {
    const game = currentGame.peek();
    if ('claimed' in news && news.claimed === game?.saved.peek().slot) game.freeze();
  });
}

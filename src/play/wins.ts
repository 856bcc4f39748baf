import { signal } from '@preact/signals';
import type { Player } from '../protocol/wins.ts';
import { gameWrites, type SavedGame, saveGame } from '../storage/games.ts';
import { readPlayer, savePlayer } from '../storage/player.ts';
import { saveWin, type Win } from '../storage/wins.ts';
import { storageFailed } from './trouble.ts';

/** The remembered name and country. */
export const player = signal<Player | null>(null);

/** The win that this page saved last, for `syncing.ts` to send at once. */
export const newestWin = signal<{ seed: string; live: boolean; wonAtMs: number } | null>(null);

/** Storage would not take the latest name, so what it holds is out of date. */
let playerIsUnsaved = false;

export async function loadPlayer(): Promise<void> {
  const stored = await readPlayer().catch(() => player.peek());
  if (!playerIsUnsaved) player.value = stored;
}

export async function rememberPlayer(named: Player): Promise<void> {
  playerIsUnsaved = await savePlayer(named).then(
    () => false,
    () => true,
  );
  player.value = named;
}

/** Saves a won game and, if it is ranked, its win: both or neither, before anything is sent. */
export async function recordWin(saved: SavedGame): Promise<void> {
  const { seed, game, standing, words, times, clock } = saved;
  if (typeof standing === 'string') {
    await saveGame(saved).catch(storageFailed);
    return;
  }
  const wonAtMs = performance.now();
  const win: Win = {
    seed,
    game,
    ticket: standing.ticket,
    deal: standing.deal,
    actions: words.join(' '),
    times,
    wonAt: clock.wallMs,
    player: player.peek(),
    naming: 0,
    state: 'waiting',
    reply: null,
    problem: null,
    tries: 0,
  };
  await saveWin(win, gameWrites(saved));
  newestWin.value = { seed, live: standing.fresh, wonAtMs };
}

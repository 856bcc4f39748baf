import { followLog } from '../../engine/log.ts';
import { splitActions } from '../../engine/notation.ts';
import type { Replays } from '../../sync/replays.ts';
import type { Game } from '../session/game.ts';
import { dealId, type Rival } from '../session/saved-games.ts';

/** Gives a race its rival, unless it has one. Tells whether it has one now. */
export async function findRival(
  replays: Replays,
  game: Game,
  rivalDealId: string | null,
): Promise<boolean> {
  const saved = game.saved.peek();
  if (saved.rival) return true;
  const run = await replays.toRace(saved.seed, rivalDealId, dealId(saved));
  if (typeof run === 'string' || run.replay.game !== saved.game) return false;
  const { actions, times } = run.replay;
  game.setRival({ name: run.name, actions, times });
  return true;
}

/** How far along a rival is at the deal, and after each action. */
export function progressOfRival({ rules, saved }: Game, { actions }: Rival): number[] {
  const lines = followLog(rules, saved.peek().seed, splitActions(actions)) ?? [];
  return lines.map(({ position }) => rules.progress(position));
}

import { slotOf } from '../../storage/saved-game.ts';
import type { ChoreNeeds } from '../session/chores.ts';
import { dealId, hasBegun, isUnfinished, type SavedGame } from '../session/saved-games.ts';
import { type EndedGame, ownCopies } from './ended-games.ts';
import type { Log } from './log.ts';

export type PlayOnAnswer =
  | { kind: 'ready' | 'not-saved' }
  /** The deal's practice slot holds this begun game, and the player must be asked. */
  | { kind: 'in-the-way'; id: string };

/**
 * Saves these moves as an untimed practice game of the deal. It has no ticket and counts as coached,
 * so it is never sent and its time is no record. A begun game is replaced only if it is the one
 * that the player has `agreed` to end.
 */
export async function preparePlayOn(
  needs: ChoreNeeds,
  { game, seed }: Pick<EndedGame, 'game' | 'seed'>,
  { words, times }: Log,
  agreed?: string,
): Promise<PlayOnAnswer> {
  const { session, gameStore, tabs } = needs;
  const slot = slotOf(game, { seed });
  const [elapsedMs, dealtAt] = [times.at(-1) ?? 0, Date.now()];
  const practice: SavedGame = {
    slot,
    owner: session.tabId,
    game,
    seed,
    standing: 'untimed',
    coached: true,
    words: [...words],
    times: [...times],
    clock: { elapsedMs, wallMs: dealtAt },
    won: false,
    dealtAt,
  };
  const isInTheWay = (saved: SavedGame): boolean =>
    saved.slot === slot && hasBegun(saved) && isUnfinished(saved) && dealId(saved) !== agreed;
  const inTheWay = [...ownCopies(needs), ...(await session.stored())].find(isInTheWay);
  if (inTheWay) return { kind: 'in-the-way', id: dealId(inTheWay) };

  await gameStore.keepForReview(slot);
  let begunMeanwhile: string | undefined;
  const replace = (now: SavedGame | null): SavedGame | null => {
    begunMeanwhile = now && isInTheWay(now) ? dealId(now) : undefined;
    if (begunMeanwhile) return null;
    // Before it can save its clock over the new game.
    session.freeze(slot);
    return practice;
  };
  const written = await gameStore.change(slot, replace).catch(() => null);
  if (begunMeanwhile) return { kind: 'in-the-way', id: begunMeanwhile };
  if (!written) return { kind: 'not-saved' };
  tabs.tell({ claimed: slot });
  return { kind: 'ready' };
}

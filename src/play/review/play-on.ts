import type { PlayServices } from '../services.ts';
import { makeDeal } from '../session/dealer.ts';
import { type Deal, isInSlot, isRelaxed, slotOf } from '../session/deals.ts';
import type { Log } from './log.ts';

export type PlayOnAnswer =
  | { kind: 'ready'; relaxed: boolean }
  /** The deal is being practised in this begun game, and the player must be asked. */
  | { kind: 'in-the-way'; id: string };

/**
 * Makes a game of these moves, with no time limit. The review has shown the hidden cards, so it sets
 * no record. A begun game is replaced only if it is the one that the player has `agreed` to end.
 */
export async function preparePlayOn(
  { session, deals, settings }: Pick<PlayServices, 'session' | 'deals' | 'settings'>,
  reviewed: Pick<Deal, 'game' | 'seed' | 'mode'>,
  { words, times }: Log,
  agreed?: string,
): Promise<PlayOnAnswer> {
  const relaxed = isRelaxed(reviewed) || settings.current.peek().relaxed;
  const deal = makeDeal({
    ...{ game: reviewed.game, seed: reviewed.seed, words: [...words], times: [...times] },
    origin: { kind: 'chosen' },
    mode: { kind: relaxed ? 'relaxed' : 'untimed' },
    help: 'review',
    ticket: null,
  });
  const slot = slotOf(deal, relaxed);
  const inSlot = (await session.listOpen()).filter((other) => isInSlot(other, slot));
  const inTheWay = inSlot.find(({ id, isBegun }) => isBegun && id !== agreed);
  if (inTheWay) return { kind: 'in-the-way', id: inTheWay.id };
  await session.leave(inSlot);
  await deals.save(deal);
  return { kind: 'ready', relaxed };
}

import type { Rules } from '../../engine/rules.ts';
import { isSeed } from '../../engine/seeds.ts';
import { wasSetBack } from './clock.ts';
import { type Deal, isOpen, isWon } from './deals.ts';
import { type GameState, stateOf } from './game-state.ts';

/** A ranked game as it stands after time away, when the app could not watch the device's clock. */
function afterAbsence(deal: Deal): Deal {
  const { mode, ticket } = deal;
  if (!isOpen(deal) || mode.kind !== 'ranked') return deal;
  if (wasSetBack(deal.outcome.clock))
    return { ...deal, mode: { kind: 'practice', reason: 'clock-set-back' } };
  // The device's clock may have been corrected meanwhile, and a live claim would then be refused.
  return { ...deal, ticket: ticket && { ...ticket, fresh: false } };
}

/** Plays a deal's log again, to where it stood. Null if the record is damaged. */
export function reopen(rules: Rules, deal: Deal): { deal: Deal; state: GameState } | null {
  const { game, seed, words, times } = deal;
  const isWhole = isSeed(game, seed) && times.length === words.length;
  const state = isWhole ? stateOf(rules, seed, words) : null;
  if (!state || isWon(deal) !== rules.isWon(state.line.position)) return null;
  return { deal: afterAbsence(deal), state };
}

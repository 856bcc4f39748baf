import { deal } from '../src/engine/deal.ts';
import { parseAction } from '../src/engine/notation.ts';
import { standingAfter } from '../src/play/review/log.ts';
import { wonReplay } from './vectors.ts';

/** The plays that stand at the end of a won replay. */
export function storedWin(rules) {
  const { seed, actions } = wonReplay(rules.id);
  const words = actions.split(' ');
  const standing = standingAfter({ words, times: [] }, words.length).words;
  return {
    seed,
    start: deal(rules, seed),
    plays: standing.map((word) => parseAction(rules, word)),
  };
}

// Tells whether one win of a deal repeats another. Times prove nothing, since a copier sets them.
import { isPaced } from '../../src/engine/moves.ts';
import { isCardPlay, parseAction } from '../../src/engine/notation.ts';
import { CELL_NAMES } from '../../src/engine/pile-specs.ts';
import { splitActions } from '../../src/engine/replay-words.ts';
import type { Rules } from '../../src/engine/rules.ts';

/** The share of an original's choices that a copy makes too, in the same order. */
const COPIED_SHARE = 0.9;
/** Keeps a padded replay quick to compare. No game needs nearly so many. */
const MOST_CHOICES = 2_000;
const ANY_CELL = new RegExp(`[${CELL_NAMES}]`, 'g');

/**
 * The plays that a person has to aim, less those that were undone. So turns of the stock and the way
 * of finishing hide nothing, and nor does which cell was used.
 */
function choicesIn(rules: Rules, actions: string): string[] {
  const standing: string[] = [];
  for (const word of splitActions(actions)) {
    if (word === 'u') standing.pop();
    else standing.push(word);
  }
  const isChoice = (word: string): boolean => {
    const action = parseAction(rules, word);
    return action !== null && isCardPlay(action) && isPaced(rules, action);
  };
  const choices = standing.filter(isChoice).slice(0, MOST_CHOICES);
  return choices.map((word) => word.replace(ANY_CELL, 'a'));
}

/** By the longest common subsequence, which moves that are slipped in between do not shorten. */
function shareRepeated(original: string[], copy: string[]): number {
  const longest = new Uint16Array(original.length + 1);
  for (const word of copy) {
    let diagonal = 0;
    for (let at = 1; at <= original.length; at++) {
      const above = longest[at] as number;
      longest[at] =
        word === original[at - 1] ? diagonal + 1 : Math.max(above, longest[at - 1] as number);
      diagonal = above;
    }
  }
  return (longest.at(-1) as number) / (original.length || 1);
}

/** In Aces Up nearly every play is forced, so people who win a deal apart often win it alike. */
export function winsAreAlike({ declared }: Rules): boolean {
  return declared.kind === 'clearing' && declared.takes === 'outranked';
}

export function isCopy(rules: Rules, actions: string, originals: string[]): boolean {
  if (winsAreAlike(rules)) return false;
  const copy = choicesIn(rules, actions);
  return originals.some((each) => shareRepeated(choicesIn(rules, each), copy) >= COPIED_SHARE);
}

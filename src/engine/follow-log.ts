import { advance, type Line, openLine } from './log.ts';
import { parseAction } from './notation.ts';
import { isRefusal } from './refusals.ts';
import type { Rules } from './rules.ts';

/** The line at the deal and after each action of a log; null if the rules refuse any. */
export function followLog(rules: Rules, seed: string, words: readonly string[]): Line[] | null {
  let line = openLine(rules, seed);
  const lines = [line];
  for (const word of words) {
    const action = parseAction(rules, word);
    const next = action && advance(rules, line, action);
    if (!next || isRefusal(next)) return null;
    line = next;
    lines.push(line);
  }
  return lines;
}

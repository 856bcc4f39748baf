// Says what is wrong with each part of a replay that has been found to be malformed.
import { quote } from './quote.ts';
import { splitActions } from './replay-words.ts';

/** The end of a sentence about what a field must be. */
function instead(value: unknown): string {
  if (value === undefined) return ', and is missing';
  if (typeof value === 'string') return `, not ${quote(value)}`;
  if (value === null || typeof value === 'number' || typeof value === 'boolean')
    return `, not ${value}`;
  return Array.isArray(value) ? ', not an array' : ', not an object';
}

export function describeBadGame(game: unknown): string {
  return `The game must be an id such as klondike or spider2${instead(game)}.`;
}

export function describeBadSeed(seed: unknown): string {
  return `The seed must be 32 lower-case hex digits or, in FreeCell, ms-1 to ms-1000000${instead(seed)}.`;
}

export function describeBadActions(actions: unknown): string {
  return `The actions must be one string${instead(actions)}.`;
}

export function describeBadWord(actions: string, at: number): string {
  const words = splitActions(actions);
  const word = words[at];
  if (word) return `Word ${at} of the actions (from 0), ${quote(word)}, is not an action.`;
  if (at === 0) return 'The actions start with a stray space.';
  if (at === words.length - 1) return 'The actions end with a stray space.';
  return `The actions have a stray space after word ${at - 1} (from 0), ${quote(words[at - 1] ?? '')}.`;
}

export function describeTimesCount(times: unknown, actions: number): string {
  const found = Array.isArray(times) ? `: ${actions}, not ${times.length}` : instead(times);
  return `The times must be an array with one entry for each action${found}.`;
}

export function describeBadTime(times: unknown[], at: number): string {
  const time = times[at];
  const rule = `The times must be whole milliseconds that never decrease. Time ${at} (from 0)`;
  const least = at === 0 ? 0 : times[at - 1];
  return `${rule} must be ${Number.isInteger(time) ? `at least ${least}` : 'a whole number'}${instead(time)}.`;
}

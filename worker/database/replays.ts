/**
 * The stored form of a replay: a version digit, then for each action its number and the
 * milliseconds since the one before, as base-64 variable-length numbers.
 *
 * It is text because D1 moves a blob as a JSON array of numbers. Each replay has one packed form,
 * so SQL can compare them. Stored wins depend on every constant here.
 */

import { mapActions } from '../../src/engine/notation.ts';

export interface Log {
  actions: string;
  times: readonly number[];
}

const VERSION = '1';
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** A digit holds this much of a number, lowest first. */
const BITS = 5;
/** Digits from here up mean "more follows". */
const BASE = 2 ** BITS;
/** Three for the highest action, and five for an hour. */
const MOST_DIGITS_PER_ACTION = 8;
const BUTTONS = 'suf';
const PILES = '0123456789abcdwCDHS';

/** Packs a log that the engine has verified. */
export function packLog({ actions, times }: Log): string {
  const numbers = mapActions(actions, numberAction);
  // Bytes, since joining thousands of short strings takes as long as verifying them.
  const packed = new Uint8Array(numbers.length * MOST_DIGITS_PER_ACTION);
  let length = 0;
  let previousMs = 0;
  for (let index = 0; index < numbers.length; index++) {
    const timeMs = times[index] ?? previousMs;
    length = packNumber(packed, length, numbers[index] as number);
    length = packNumber(packed, length, timeMs - previousMs);
    previousMs = timeMs;
  }
  return VERSION + new TextDecoder().decode(packed.subarray(0, length));
}

export function unpackLog(packed: string): { actions: string; times: number[] } {
  const words: string[] = [];
  const times: number[] = [];
  unpackNumbers(packed.slice(VERSION.length)).forEach((number, index) => {
    if (index % 2 === 0) words.push(spellAction(number));
    else times.push((times.at(-1) ?? 0) + number);
  });
  return { actions: words.join(' '), times };
}

function numberAction(word: string): number {
  if (word.length === 1) return BUTTONS.indexOf(word);
  const from = PILES.indexOf(word.charAt(0));
  const to = PILES.indexOf(word.charAt(1));
  const extraCards = word.length > 2 ? Number(word.slice(3)) - 1 : 0;
  return BUTTONS.length + (extraCards * PILES.length + from) * PILES.length + to;
}

function spellAction(number: number): string {
  if (number < BUTTONS.length) return BUTTONS.charAt(number);
  const move = number - BUTTONS.length;
  const from = PILES.charAt(Math.floor(move / PILES.length) % PILES.length);
  const to = PILES.charAt(move % PILES.length);
  const cards = Math.floor(move / PILES.length ** 2) + 1;
  return cards > 1 ? `${from}${to}x${cards}` : from + to;
}

/** Writes the number's digits from `start`, and gives the place after them. */
function packNumber(packed: Uint8Array, start: number, number: number): number {
  let end = start;
  let rest = number;
  for (; rest >= BASE; rest >>= BITS) {
    packed[end++] = DIGITS.charCodeAt(BASE + (rest & (BASE - 1)));
  }
  packed[end] = DIGITS.charCodeAt(rest);
  return end + 1;
}

function unpackNumbers(digits: string): number[] {
  const numbers: number[] = [];
  let number = 0;
  let scale = 1;
  for (const character of digits) {
    const digit = DIGITS.indexOf(character);
    number += (digit % BASE) * scale;
    scale *= BASE;
    if (digit < BASE) {
      numbers.push(number);
      number = 0;
      scale = 1;
    }
  }
  return numbers;
}

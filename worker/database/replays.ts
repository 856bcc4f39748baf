/**
 * The stored form of a replay: a version digit, then for each action its number and the
 * milliseconds since the one before, as base-64 variable-length numbers.
 *
 * It is text because D1 moves a blob as a JSON array of numbers. Each replay has one packed form,
 * so SQL can compare them. Stored wins depend on every constant here.
 */

export interface Log {
  actions: string;
  times: readonly number[];
}

const VERSION = '1';
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** A digit holds five bits of a number, lowest first. Digits from here up mean "more follows". */
const BASE = 32;
const BUTTONS = 'suf';
const PILES = '0123456789abcdwCDHS';

/** Packs a log that the engine has verified. */
export function packLog({ actions, times }: Log): string {
  let packed = VERSION;
  let previousMs = 0;
  actions.split(' ').forEach((word, index) => {
    const timeMs = times[index] ?? previousMs;
    packed += packNumber(numberAction(word)) + packNumber(timeMs - previousMs);
    previousMs = timeMs;
  });
  return packed;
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

function packNumber(number: number): string {
  if (number < BASE) return DIGITS.charAt(number);
  return DIGITS.charAt(BASE + (number % BASE)) + packNumber(Math.floor(number / BASE));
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

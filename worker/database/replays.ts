/**
 * The stored form of a replay: a version digit, then for each action its number and the
 * milliseconds since the one before, as base-64 variable-length numbers.
 *
 * Version 1 numbers a word by the piles and count in it, and is used whenever it can hold every word,
 * as it can in Klondike, Spider and FreeCell. Version 2 first lists the replay's different words, and
 * numbers each by its place in the list. So it holds any game's words, and needs none of its rules.
 *
 * It is text because D1 moves a blob as a JSON array of numbers. Each replay has one packed form,
 * so SQL can compare them. Stored wins depend on every constant here.
 */

import { mapActions } from '../../src/engine/replay-words.ts';
import { hashText } from '../../src/protocol/tickets.ts';

export interface Log {
  actions: string;
  times: readonly number[];
}

const BY_PILES = '1';
const BY_LIST = '2';
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** A digit holds this much of a number, lowest first. */
const BITS = 5;
/** Digits from here up mean "more follows". */
const BASE = 2 ** BITS;
/** Three for the highest action, and five for an hour. */
const MOST_DIGITS_PER_ACTION = 8;
const BUTTONS = 'suf';
const PILES = '0123456789abcdwCDHS';
/** What version 1 holds: the buttons, and moves of up to 13 cards between those piles. */
const PILES_WORD = /^(?:[suf]|[0-9a-dwCDHS]{2}(?:x(?:[2-9]|1[0-3]))?)$/;
/** What version 2 holds: visible ASCII. */
const LISTED_WORD = /^[!-~]+$/;

/** Packs a log that the engine has verified. It throws on a word that it could not give back. */
export function packLog({ actions, times }: Log): string {
  const words: string[] = [];
  const indexes = mapActions(actions, (word) => words.push(word) - 1);
  if (words.every((word) => PILES_WORD.test(word))) {
    return BY_PILES + packActions(indexes, words.map(numberAction), times);
  }
  const unfit = words.find((word) => !LISTED_WORD.test(word));
  if (unfit !== undefined) throw new Error(`A replay cannot hold ${JSON.stringify(unfit)}.`);
  const numbers = words.map((_, index) => index);
  return `${BY_LIST}${words.join(' ')} ${packActions(indexes, numbers, times)}`;
}

export function unpackLog(packed: string): { actions: string; times: number[] } {
  const version = packed.charAt(0);
  if (version !== BY_PILES && version !== BY_LIST) {
    throw new Error(`A replay is packed in the unknown version ${version}.`);
  }
  const listed = packed.slice(1).split(' ');
  const digits = listed.pop() as string;
  const words: string[] = [];
  const times: number[] = [];
  unpackNumbers(digits).forEach((number, index) => {
    if (index % 2 === 1) times.push((times.at(-1) ?? 0) + number);
    else words.push(version === BY_LIST ? (listed[number] as string) : spellAction(number));
  });
  return { actions: words.join(' '), times };
}

export const PASS_LENGTH = 64;

/** Only who has the end of the packed replay can work this out, so it needs no secret. */
export function passOf(packed: string): Promise<string> {
  return hashText(`replay-pass:${packed.slice(-PASS_LENGTH)}`);
}

/** Each action comes as an index into `numbers`, which has one for each different word. */
function packActions(indexes: number[], numbers: number[], times: readonly number[]): string {
  // Bytes, since joining thousands of short strings takes as long as verifying them.
  const packed = new Uint8Array(indexes.length * MOST_DIGITS_PER_ACTION);
  let length = 0;
  let previousMs = 0;
  for (let index = 0; index < indexes.length; index++) {
    const timeMs = times[index] ?? previousMs;
    length = packNumber(packed, length, numbers[indexes[index] as number] as number);
    length = packNumber(packed, length, timeMs - previousMs);
    previousMs = timeMs;
  }
  return new TextDecoder().decode(packed.subarray(0, length));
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

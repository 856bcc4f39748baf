/**
 * Forms 1 and 2 of a stored replay, which are text: the form's digit, then for each action its number
 * and the milliseconds since the one before, as base-64 variable-length numbers.
 *
 * Form 1 numbers a word by the piles and count in it. Form 2 first lists the replay's different words,
 * and numbers each by its place in the list.
 */

const BY_PILES = '1';
const BY_LIST = '2';
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** A digit holds five bits of a number, lowest first. Digits from here up mean "more follows". */
const BASE = 32;
const BUTTONS = 'suf';
const PILES = '0123456789abcdwCDHS';

export function unpackText(packed: string): { actions: string; times: number[] } {
  const form = packed.charAt(0);
  if (form !== BY_PILES && form !== BY_LIST) {
    throw new Error(`A replay is packed in the unknown form ${JSON.stringify(form)}.`);
  }
  const listed = packed.slice(1).split(' ');
  const digits = listed.pop() as string;
  const words: string[] = [];
  const times: number[] = [];
  unpackNumbers(digits).forEach((number, index) => {
    if (index % 2 === 1) times.push((times.at(-1) ?? 0) + number);
    else words.push(form === BY_LIST ? (listed[number] as string) : spellAction(number));
  });
  return { actions: words.join(' '), times };
}

function spellAction(number: number): string {
  if (number < BUTTONS.length) return BUTTONS.charAt(number);
  const move = number - BUTTONS.length;
  const from = PILES.charAt(Math.floor(move / PILES.length) % PILES.length);
  const to = PILES.charAt(move % PILES.length);
  const cards = Math.floor(move / PILES.length ** 2) + 1;
  return cards > 1 ? `${from}${to}x${cards}` : from + to;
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

import { pip } from './suits.ts';

const LEFT = 26;
const MIDDLE = 50;
const RIGHT = 74;
/** The pips keep clear of the index strip at either end. */
const CENTRE_Y = 70;
const REACH = 32;
const PIP_SIZE = 21;
/** Nines and tens fit four pips to a column. */
const CROWDED_PIP_SIZE = 18.5;

const THREE_ROWS = [-1, 0, 1];
const FOUR_ROWS = [-1, -1 / 3, 1 / 3, 1];

/** From two to ten: the rows of each side column, then of the middle, from -1 (top) to 1. */
const LAYOUTS: [sides: number[], middle: number[]][] = [
  [[], [-1, 1]],
  [[], THREE_ROWS],
  [[-1, 1], []],
  [[-1, 1], [0]],
  [THREE_ROWS, []],
  [THREE_ROWS, [-0.5]],
  [THREE_ROWS, [-0.5, 0.5]],
  [FOUR_ROWS, [0]],
  [FOUR_ROWS, [-2 / 3, 2 / 3]],
];

/** The traditional layout for a rank from 2 to 10, with the lower pips upside down. */
export function pips(rank: number, suit: number): string {
  const [sides, middle] = LAYOUTS[rank - 2] as [number[], number[]];
  const size = sides === FOUR_ROWS ? CROWDED_PIP_SIZE : PIP_SIZE;
  const column = (x: number, rows: number[]) =>
    rows.map((row) => pip(suit, x, CENTRE_Y + row * REACH, row > 0 ? -size : size)).join('');
  return column(LEFT, sides) + column(MIDDLE, middle) + column(RIGHT, sides);
}

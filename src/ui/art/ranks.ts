import { INK } from './colours.ts';
import { stroke } from './path.ts';

/** Centre lines from ace to king, in a box 28 wide and 48 tall. The ten is a little wider. */
const RANK_PATHS = [
  'M3 46 13 0h2l10 46M8 32h12M0 48h6M22 48h6',
  'M2 11C2-4 27-4 27 12 27 26 2 30 2 48h25v-4',
  'M3 4V0h22L12 19C33 19 32 48 14 48Q4 48 2 40',
  'M21 48V0h-2L0 32v2h28',
  'M24 0H5L3 22C12 15 27 17 27 33 27 51 6 52 2 41',
  'M22 1C8-3 1 9 1 30Q1 48 14 48C31 48 31 20 15 20Q5 20 2 30',
  'M2 5V0h25Q12 22 11 48',
  'M14 22C-1 22-1 0 14 0S29 22 14 22C-3 22-3 48 14 48S31 22 14 22',
  'M6 47C20 51 27 39 27 18Q27 0 14 0C-3 0-3 28 13 28Q23 28 26 18',
  'M-1 0h2v48M14 12C14-4 32-4 32 12V36C32 52 14 52 14 36Z',
  'M13 0h15M22 0V35C22 52 2 52 2 37',
  'M0 18C0-6 28-6 28 18V29C28 53 0 53 0 29ZM16 34Q20 46 28 49',
  'M3 0v48M0 0h6M0 48h6M21 0h6M21 48h7M22 3 6 26M15 22l9 24',
];
export const TEN = 10;
const PEN = 8;
const HEIGHT = 48 + PEN;
/** Stretching sideways thickens the uprights and leaves the bars thin, as a broad nib does. */
const STRETCH = 1.24;

/** A rank whose ink has its top left corner at x, y and is `height` units tall. */
export function rankMark(
  rank: number,
  x: number,
  y: number,
  height: number,
  stretch = STRETCH,
): string {
  const scale = height / HEIGHT;
  const transform = `translate(${x} ${y})scale(${scale})scale(${stretch} 1)translate(${PEN / 2} ${PEN / 2})`;
  const attributes = `stroke-linecap="square" transform="${transform}"`;
  return stroke(INK, PEN, RANK_PATHS[rank - 1] as string, attributes);
}

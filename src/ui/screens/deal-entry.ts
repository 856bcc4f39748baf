import { parseRoute, pathOf } from '../navigation/routes.ts';

const THAI_ZERO = 0x0e50;
/** Digits, bare or grouped in threes. */
const NUMBER = /^(?:#|ms-)?0*(\d+|\d{1,3}(?:[ ,.]\d{3})+)$/;
/** A path and its query, from each slash on, without the punctuation of a sentence around it. */
const PATHS = /(?=(\/[\w/?&=%-]+))/g;

/** The address that a typed FreeCell number or a pasted link names; null if none. */
export function parseDealEntry(entry: string): string | null {
  const plain = entry
    .normalize('NFKC')
    .replace(/[๐-๙]/g, (digit) => `${digit.charCodeAt(0) - THAI_ZERO}`)
    .trim()
    .toLowerCase();
  const number = NUMBER.exec(plain)?.[1]?.replace(/\D/g, '');
  const paths = number
    ? [`/play/freecell/ms-${number}`]
    : [...plain.matchAll(PATHS)].map(([, path]) => path as string);
  for (const path of paths) {
    const route = parseRoute(path);
    if (route.screen !== 'not-found' && route.screen !== 'menu') return pathOf(route);
  }
  return null;
}

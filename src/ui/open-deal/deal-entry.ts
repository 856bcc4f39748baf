import { dropInvisible } from '../../protocol/invisible.ts';
import { parseRoute } from '../../protocol/routes.ts';
import { pathOf } from '../navigation/paths.ts';

/** Arabic, Persian and Thai. Each runs up from a code that is a multiple of 16. */
const OTHER_DIGITS = /[\u0660-\u0669\u06f0-\u06f9\u0e50-\u0e59]/g;
/** Digits, bare or grouped in threes. */
const NUMBER = /^(?:#|ms-)?0*(\d+|\d{1,3}(?:[ ,.’'\u066c]\d{3})+)$/;
/** A path and its query, from each slash on, without the punctuation of a sentence around it. */
const PATHS = /(?=(\/[\w/?&=%-]+))/g;

/** The address that a typed FreeCell number or a pasted link names; null if none. */
export function parseDealEntry(entry: string): string | null {
  const plain = dropInvisible(entry)
    .normalize('NFKC')
    .replace(OTHER_DIGITS, (digit) => `${digit.charCodeAt(0) % 16}`)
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

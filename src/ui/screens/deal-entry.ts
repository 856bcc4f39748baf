import { isGameId } from '../../engine/games.ts';
import { isSeed } from '../../engine/seeds.ts';

const THAI_ZERO = 0x0e50;
/** Digits, bare or grouped in threes. */
const NUMBER = /^(?:#|ms-)?0*(\d+|\d{1,3}(?:[ ,.]\d{3})+)$/;
const LINK = /\/play\/(\w+)\/([\w-]+)/;

/** The address of the deal that a typed FreeCell number or a pasted link names; null if none. */
export function parseDealEntry(entry: string): string | null {
  const plain = entry
    .normalize('NFKC')
    .replace(/[๐-๙]/g, (digit) => `${digit.charCodeAt(0) - THAI_ZERO}`)
    .trim()
    .toLowerCase();
  const number = NUMBER.exec(plain)?.[1]?.replace(/\D/g, '');
  const [, game, seed = ''] = number ? ['', 'freecell', `ms-${number}`] : (LINK.exec(plain) ?? []);
  return isGameId(game) && isSeed(game, seed) ? `/play/${game}/${seed}` : null;
}

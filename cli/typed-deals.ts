// Games and seeds as people type them. The HTTP API takes only the exact forms.
import { GAME_IDS, type GameId, hasClassicDeals } from '../src/engine/games.ts';
import { quote } from '../src/engine/quote.ts';
import { isRandomSeed, isSeed } from '../src/engine/seeds.ts';
import { dropInvisible } from '../src/protocol/invisible.ts';
import { UsageError } from './failure.ts';

export const GAMES_HELP = `The games are ${GAME_IDS.join(', ')}.`;
export const SEEDS_HELP =
  'A seed is 32 hex digits, or for freecell a number from 1 to 1000000: 617, "#617" or ms-617.';
const HASH_HELP = 'Write "#617" in quotes, or the shell takes it for a comment.';
const MAX_GAME_WORDS = 3;
/** Normalising a long pile of marks is quadratic, and a replay may hold one. */
const MAX_GAME_LENGTH = 200;

/** Takes `FreeCell`, `spider 2`, `Tri-Peaks`, `Baker's Game` and `Spider, 2 suits`. */
export function readGame(typed: string): GameId {
  const game = findGame(typed);
  if (!game) throw new UsageError(`There is no game ${quote(typed)}. ${GAMES_HELP}`);
  return game;
}

/** Reads `<game> <seed>...`, where the game may be several words that were left unquoted. */
export function readDeals(words: string[], misuse: string): { game: GameId; seeds: string[] } {
  if (words.length < 2) throw new UsageError(`${misuse} ${HASH_HELP}`);
  let length = Math.min(words.length - 1, MAX_GAME_WORDS);
  while (length > 1 && !findGame(words.slice(0, length).join(' '))) length--;
  const game = readGame(words.slice(0, length).join(' '));
  return { game, seeds: words.slice(length).map((typed) => readSeed(game, typed)) };
}

export function findGame(typed: string): GameId | undefined {
  if (typed.length > MAX_GAME_LENGTH) return undefined;
  const word = fold(typed)
    .replace(/[\s\p{P}]/gu, '')
    .replace(/(?<=\d)suits?$|(?:draw|turn)(?=\d)/, '')
    .replace(/(?<=^klondike|^vegas)1$/, '')
    .replace(/^40/, 'forty');
  return GAME_IDS.find((id) => id === word);
}

/** Takes hex digits in either case, and a numbered deal as `617`, `#617` or `MS-617`. */
function readSeed(game: GameId, typed: string): string {
  const word = fold(typed);
  if (isRandomSeed(word)) return word;

  const [, number] = /^(?:ms[-\s]?)?#?\s?0*(\d{1,9})$/.exec(word) ?? [];
  // A long run of digits is a seed with some missing, however many zeros it starts with.
  const isNumbered = number !== undefined && word.length < 16;
  if (isNumbered && isSeed(game, `ms-${number}`)) return `ms-${number}`;
  const cause = isNumbered && !hasClassicDeals(game) ? ', which has no numbered deals' : '';
  throw new UsageError(`${quote(typed)} is no seed of ${game}${cause}. ${SEEDS_HELP}`);
}

function fold(typed: string): string {
  return dropInvisible(typed).normalize('NFKC').trim().toLowerCase();
}

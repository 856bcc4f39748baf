// The addresses beside the app's, which the build, the Worker and the service worker agree on.
import { type GameId, isGameId } from '../engine/games.ts';
import { LANGUAGES } from './languages.ts';

export const OPERATOR_PAGE = '/operator';

/** The build cannot know where it will be served. The Worker puts that in place of this. */
export const ANY_ORIGIN = '{origin}';

export const TEMPLATES = '/templates';

/** Where the build keeps a page that the Worker serves. */
export function templateOf(path: string): string {
  return `${TEMPLATES}${path}${path.includes('.') ? '' : '.html'}`;
}

/** What previews say of each game, as `GameWords`. */
export const GAME_WORDS = templateOf('/games.json');

/** In English. `fullName` tells namesakes apart. */
export type GameWords = Record<GameId, { name: string; fullName: string; goal: string }>;

export const PREVIEW_SIZE = { width: 1200, height: 630 };

export function previewPictureOf(game: GameId): string {
  return `/previews/${game}.jpg`;
}

/** The page that tells a stranger of a game. */
export function gamePageOf(language: string, game: GameId): string {
  return `/${language}/${game}`;
}

export function parseGamePage(path: string): { language: string; game: GameId } | null {
  const [language = '', game = '', ...extra] = path.split('/').filter(Boolean);
  const isPage = extra.length === 0 && LANGUAGES.some(({ tag }) => tag === language);
  return isPage && isGameId(game) ? { language, game } : null;
}

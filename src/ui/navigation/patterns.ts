import { GAME_IDS } from '../../engine/games.ts';

const ofEachGame = (screen: string, rest = ''): string[] =>
  GAME_IDS.map((game) => `/${screen}/${game}${rest}`);

/**
 * Every address of `routes.ts` but the menu's, as the host matches them to serve the page without
 * running the Worker. Cloudflare wants those with a placeholder last, and allows 100 of them.
 */
export const ADDRESS_PATTERNS = [
  ...['/wins', '/help', '/settings', '/deal', '/recent'],
  ...['daily', 'tables', 'stats', 'calendar'].flatMap((screen) => [
    `/${screen}`,
    ...ofEachGame(screen),
  ]),
  ...ofEachGame('play'),
  ...ofEachGame('play', '/:seed'),
  ...ofEachGame('daily', '/:date'),
  ...['/replay/:id', '/player/:id', '/review/:id', '/review/:id/:point'],
];

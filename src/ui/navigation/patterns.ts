const OF_LAST_GAME = ['/daily', '/tables', '/stats', '/calendar'];
const OF_A_GAME = ['/play', '/learn', '/rules', ...OF_LAST_GAME];

const toApp = (...addresses: string[]): string[] =>
  addresses.map((address) => `${address} /app.html 200`);

/**
 * The lines of `_redirects`, by which the host serves every address of `routes.ts` without running the
 * Worker. Cloudflare wants those with a placeholder last, and allows 100 of them, so none names a game.
 */
export const REDIRECTS = [
  '/ /index.html 200',
  ...toApp('/today', '/me', '/wins', '/recent', '/games', '/help', '/settings', '/deal'),
  ...toApp(...OF_LAST_GAME),
  // What looks like a file is no game. There is no `/missing`, so the host answers 404.
  ...OF_A_GAME.map((screen) => `${screen}/:name.:type /missing 200`),
  ...toApp(...OF_A_GAME.map((screen) => `${screen}/:game`)),
  ...toApp('/play/:game/:seed', '/daily/:game/:date'),
  ...toApp('/c/:id', '/c/:id/:part'),
  ...toApp('/replay/:id', '/player/:id', '/review/:id', '/review/:id/:point'),
];

// Runs in the build: what the pages need to know of the app.
import { signal } from '@preact/signals';
import { renderToString } from 'preact-render-to-string';
import { familyOf, GAME_IDS, type GameId } from '../engine/games.ts';
import { loadRules } from '../engine/load-rules.ts';
import { LANGUAGES } from '../play/preferences/languages.ts';
import { RecentGames } from '../play/preferences/recent-games.ts';
import { Settings } from '../play/preferences/settings.ts';
import { shapeOf } from '../ui/board/layout/layouts.ts';
import { grammarOf } from '../ui/i18n/grammar.ts';
import { joinParts } from '../ui/i18n/strings.ts';
import { Menu } from '../ui/screens/Menu.tsx';
import { type Services, ServicesContext } from '../ui/services.ts';

async function renderMenu(tag: string): Promise<string> {
  const { core, menu } = await import(`../ui/i18n/languages/${tag}.ts`);
  // No effect runs here, so the menu needs only the services that it reads as it draws.
  const services = {
    settings: new Settings(),
    recentGames: new RecentGames(),
    language: {
      strings: signal(
        joinParts(
          [core, menu],
          grammarOf(() => tag),
        ),
      ),
    },
    menuChunk: { current: signal(null) },
  } as unknown as Services;
  return renderToString(
    <ServicesContext.Provider value={services}>
      <Menu isStill />
    </ServicesContext.Provider>,
  );
}

async function chunksOf(game: GameId): Promise<string[]> {
  return [familyOf(game), shapeOf(await loadRules(game))];
}

async function tableOf<Key, Value>(
  keys: readonly Key[],
  make: (key: Key) => Promise<Value>,
): Promise<Record<string, Value>> {
  return Object.fromEntries(await Promise.all(keys.map(async (key) => [key, await make(key)])));
}

/** A newcomer's menu as HTML, by language. */
export const STILL_MENUS = await tableOf(
  LANGUAGES.map(({ tag }) => tag),
  renderMenu,
);

/** By game, the chunks that its first deal needs besides the words. */
export const GAME_CHUNKS = await tableOf(GAME_IDS, chunksOf);

export { ADDRESS_PATTERNS } from '../ui/navigation/patterns.ts';

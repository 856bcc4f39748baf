// Runs in the build: what the pages need to know of the app.
import { signal } from '@preact/signals';
import { renderToString } from 'preact-render-to-string';
import { RecentGames } from '../play/preferences/recent-games.ts';
import { Settings } from '../play/preferences/settings.ts';
import { LANGUAGES, type LanguageEntry } from '../protocol/languages.ts';
import { grammarOf } from '../ui/i18n/grammar.ts';
import type { Strings } from '../ui/i18n/strings.ts';
import { Menu } from '../ui/menu/Menu.tsx';
import { type Services, ServicesContext } from '../ui/services.ts';
import type { LoadingWords } from './loading-notice.ts';

interface PrerenderedLanguage {
  tag: string;
  dir: string;
  words: LoadingWords;
  /** A newcomer's menu, as HTML. */
  menu: string;
}

function renderMenu(strings: Strings): string {
  // No effect runs here, so the menu needs only the services that it reads as it draws.
  const services = {
    settings: new Settings(),
    recentGames: new RecentGames(),
    language: { strings: signal(strings) },
    records: { deals: signal(null) },
  } as unknown as Services;
  return renderToString(
    <ServicesContext.Provider value={services}>
      <Menu isStill />
    </ServicesContext.Provider>,
  );
}

async function prerender({ tag, dir }: LanguageEntry): Promise<PrerenderedLanguage> {
  const { core, pages, loading } = await import(`../ui/i18n/languages/${tag}.ts`);
  const grammar = grammarOf(tag);
  const strings: Strings = { ...core(grammar), ...pages(grammar) };
  const words = { ...loading, reload: strings.crash.reload };
  return { tag, dir, words, menu: renderMenu(strings) };
}

export const PRERENDERED = await Promise.all(LANGUAGES.map(prerender));

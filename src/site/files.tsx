// Runs in the build: the files by which people find the site. None is in the precache.
import { signal } from '@preact/signals';
import { renderToString } from 'preact-render-to-string';
import { makeHead } from '../../worker/pages/head.ts';
import { rulesOf } from '../engine/compile.ts';
import { GAME_IDS, type GameId } from '../engine/games.ts';
import { Settings } from '../play/preferences/settings.ts';
import { LANGUAGES, type LanguageEntry } from '../protocol/languages.ts';
import {
  ANY_ORIGIN,
  GAME_WORDS,
  gamePageOf,
  previewPictureOf,
  TEMPLATES,
  templateOf,
} from '../protocol/site.ts';
import { illustrate } from '../ui/art/illustrations.ts';
import { ENGLISH } from '../ui/i18n/english.ts';
import { mentionGame } from '../ui/i18n/game-names.ts';
import { grammarOf } from '../ui/i18n/grammar.ts';
import { localeOf } from '../ui/i18n/locale.ts';
import type { SiteWords, Strings } from '../ui/i18n/strings.ts';
import { describeRules } from '../ui/rules/describe.ts';
import { type Services, ServicesContext } from '../ui/services.ts';
import { GamePage } from './GamePage.tsx';
import { drawPreview } from './preview-picture.ts';

interface Language {
  entry: LanguageEntry;
  strings: Strings;
  words: SiteWords;
  services: Services;
}

/** A chat's crawler obeys this too, so what is only to be kept out of an index says that itself. */
const ROBOTS = `User-agent: *
Disallow: /api/
Disallow: ${TEMPLATES}/

Sitemap: ${ANY_ORIGIN}/sitemap.xml
`;

async function loadLanguage(entry: LanguageEntry): Promise<Language> {
  const { core, pages, site } = await import(`../ui/i18n/languages/${entry.tag}.ts`);
  const locale = localeOf(entry.tag, []);
  const grammar = grammarOf(entry.tag, () => locale);
  const strings: Strings = { ...core(grammar), ...pages(grammar) };
  // No effect runs here, so the page needs only the services that it reads as it draws.
  const services = {
    settings: new Settings(),
    language: { strings: signal(strings), locale: signal(locale) },
    faces: { sheet: signal({ illustrate }) },
  } as unknown as Services;
  return { entry, strings, words: site(grammar), services };
}

/** The security policy allows no `style` attribute, and the pages share their cards. */
class LinkedFiles {
  readonly files = new Map<string, string>();
  private readonly faces = new Map<string, string>();

  /** Moves a game's styles and pictures out of one of its pages. They are alike in every language. */
  takeFrom(markup: string, stylesheet: string): string {
    const rules: string[] = [];
    const linked = markup
      .replace(/ style="([^"]*)"/g, (_, style) => {
        rules.push(`[data-box="${rules.length}"]{${style}}`);
        return ` data-box="${rules.length - 1}"`;
      })
      .replace(/data:image\/svg\+xml,([^"]*)/g, (_, picture) => this.addFace(picture));
    this.files.set(stylesheet, rules.join('\n'));
    return linked;
  }

  private addFace(picture: string): string {
    const path = this.faces.get(picture) ?? `/site/faces/${this.faces.size}.svg`;
    this.faces.set(picture, path);
    this.files.set(path, decodeURIComponent(picture));
    return path;
  }
}

function writePage(game: GameId, language: Language, linked: LinkedFiles): string {
  const { entry, strings, words, services } = language;
  const path = gamePageOf(entry.tag, game);
  const name = mentionGame(strings, game);
  const description = `${words.summary(name)} ${words.pitch}`;
  const preview = { title: words.title(name), description, game, canonical: path };
  const alternate = (hreflang: string, tag = hreflang): string =>
    `<link rel="alternate" hreflang="${hreflang}" href="${ANY_ORIGIN}${gamePageOf(tag, game)}">`;
  const body = renderToString(
    <ServicesContext.Provider value={services}>
      <GamePage game={game} language={entry.tag} words={words} />
    </ServicesContext.Provider>,
  );
  const stylesheet = `/site/pictures/${game}.css`;
  return [
    `<!doctype html><html lang="${entry.tag}" dir="${entry.dir}" data-back="lacquer"><head>`,
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
    makeHead(preview, ANY_ORIGIN, path),
    ...LANGUAGES.map(({ tag }) => alternate(tag)),
    alternate('x-default', LANGUAGES[0].tag),
    '<meta name="theme-color" content="#0b4634"><link rel="icon" href="/favicon.svg">',
    `<link rel="stylesheet" href="/site/game-page.css"><link rel="stylesheet" href="${stylesheet}">`,
    `</head><body>${linked.takeFrom(body, stylesheet)}</body></html>`,
  ].join('');
}

function writeSitemap(paths: string[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...paths.map((path) => `<url><loc>${ANY_ORIGIN}${path}</loc></url>`),
    '</urlset>',
  ].join('\n');
}

function writeGameWords(): string {
  const wordsOf = (game: GameId) => ({
    name: ENGLISH.games[game],
    fullName: mentionGame(ENGLISH, game),
    goal: describeRules(ENGLISH, rulesOf(game)).goal.replace(/(?<=\.) .*/, ''),
  });
  return JSON.stringify(Object.fromEntries(GAME_IDS.map((game) => [game, wordsOf(game)])));
}

/** Each file's text, by its path. A preview's is SVG, for the build to turn into what its path says. */
async function makeFiles(): Promise<Map<string, string>> {
  const linked = new LinkedFiles();
  const pages = (await Promise.all(LANGUAGES.map(loadLanguage))).flatMap((language) =>
    GAME_IDS.map((game) => ({
      path: gamePageOf(language.entry.tag, game),
      text: writePage(game, language, linked),
    })),
  );
  return new Map([
    ...pages.map(({ path, text }) => [templateOf(path), text] as const),
    ...GAME_IDS.map((game) => [previewPictureOf(game), drawPreview(game)] as const),
    ...linked.files,
    [templateOf('/robots.txt'), ROBOTS],
    [templateOf('/sitemap.xml'), writeSitemap(['/', ...pages.map(({ path }) => path)])],
    [GAME_WORDS, writeGameWords()],
  ]);
}

export const FILES = await makeFiles();

// The built site, as a search engine or a chat's crawler meets it.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../src/engine/games.ts';
import { dailySeed } from '../../src/protocol/daily.ts';
import { LANGUAGES } from '../../src/protocol/languages.ts';
import { makeDate, today } from '../../src/protocol/periods.ts';
import { GAMES } from '../games.ts';
import { winningWords } from '../honest-wins.ts';
import { openSite, TICKET_KEY } from './operating.ts';

const BUILT = { assetsDir: undefined };
const ENTITIES = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#39;': "'", '&amp;': '&' };

async function read({ url }, path, headers = {}) {
  const [response] = await once(get(url + path, { headers }), 'response');
  const body = await text(response);
  const find = (form) => form.exec(body)?.[1].replace(/&[#\w]+;/g, (each) => ENTITIES[each]);
  const meta = (name) => find(RegExp(`<meta \\w+="${name}" content="([^"]*)">`));
  return {
    ...{ status: response.statusCode, headers: response.headers, body },
    title: meta('og:title'),
    description: meta('og:description'),
    picture: meta('og:image'),
    canonical: find(/<link rel="canonical" href="([^"]*)">/),
    isIndexed: meta('robots') !== 'noindex',
    isApp: body.includes('<div id="app">'),
  };
}

test('the sitemap leads to a whole page for each game in each language', async () => {
  const site = await openSite(BUILT);
  expect((await read(site, '/robots.txt')).body).toContain(`\nSitemap: ${site.url}/sitemap.xml\n`);
  const sitemap = await read(site, '/sitemap.xml');
  expect(sitemap.headers['content-type']).toContain('xml');
  const pages = LANGUAGES.flatMap((language) => GAME_IDS.map((game) => ({ ...language, game })));
  expect(sitemap.body.match(/(?<=<loc>)[^<]+/g)).toEqual([
    `${site.url}/`,
    ...pages.map(({ tag, game }) => `${site.url}/${tag}/${game}`),
  ]);

  const [titles, files] = [new Set(), new Set()];
  for (const { tag, dir, game } of pages) {
    const page = await read(site, `/${tag}/${game}/?from=chat`);
    expect(page).toMatchObject({ isIndexed: true, canonical: `${site.url}/${tag}/${game}` });
    expect(page.body).toContain(`<html lang="${tag}" dir="${dir}"`);
    expect(page.body).toContain(`href="/play/${game}"`);
    for (const other of LANGUAGES)
      expect(page.body).toContain(
        `hreflang="${other.tag}" href="${site.url}/${other.tag}/${game}"`,
      );
    expect(page.body).not.toMatch(/<script| style=|\{origin\}|undefined|NaN/);
    titles.add(page.title);
    for (const [file] of page.body.matchAll(/\/site\/[^"]+/g)) files.add(file);
  }
  expect(titles.size).toBe(pages.length);
  for (const file of files) expect(readFileSync(`dist/app${file}`).length, file).toBeGreaterThan(0);
  expect(readFileSync('dist/app/sw.js', 'utf8')).not.toMatch(/"(site|templates|previews)\//);
});

test('each game has a picture of its own, of the size that chats show', async () => {
  const pictures = GAME_IDS.map((game) => sharp(`dist/app/previews/${game}.jpg`));
  for (const picture of pictures) {
    expect(await picture.metadata()).toMatchObject({ width: 1200, height: 630 });
    // Cards on the felt, and not the felt alone.
    expect((await picture.stats()).channels[0].stdev).toBeGreaterThan(50);
  }
  const files = GAME_IDS.map((game) => readFileSync(`dist/app/previews/${game}.jpg`, 'latin1'));
  expect(new Set(files).size).toBe(GAME_IDS.length);
});

test.each([
  [{}, { Host: 'cards.test:8' }, 'http://cards.test:8'],
  [
    {},
    { Host: 'a.test', 'X-Forwarded-Host': 'b.test', 'X-Forwarded-Proto': 'https' },
    'http://a.test',
  ],
  [{ trustProxy: true }, { Host: 'a.test', 'X-Forwarded-Proto': 'https' }, 'https://a.test'],
  [{ trustProxy: true }, { 'X-Forwarded-Host': 'b.test, inner' }, 'http://b.test'],
])('with %j and the headers %j, links are to %s', async (settings, headers, origin) => {
  const site = await openSite({ ...BUILT, ...settings });
  const asked = { ...headers, ...(settings.trustProxy && { 'X-Forwarded-For': '192.0.2.1' }) };
  expect((await read(site, '/', asked)).canonical).toBe(`${origin}/`);
  expect((await read(site, '/th/golf', asked)).picture).toBe(`${origin}/previews/golf.jpg`);
  expect((await read(site, '/sitemap.xml', asked)).body).toContain(`<loc>${origin}/en/golf<`);
  expect((await read(site, '/en/golf', { Host: 'a"><b' })).status).toBe(400);
});

test('every address of the app has a preview, and only the games’ are indexed', async () => {
  const site = await openSite(BUILT);
  const seed = 'c'.repeat(32);
  for (const [path, title, game, canonical] of [
    ['/', 'Solitaire TH: Klondike', 'klondike', '/'],
    ['/play/spider2', 'Play Spider, Two suits', 'spider2', '/en/spider2'],
    ['/rules/golf', 'Play Golf', 'golf', '/en/golf'],
    [`/play/yukon/${seed}?race`, 'Yukon: can you win this deal?', 'yukon'],
    ['/daily/pyramid/2026-12-25', 'Pyramid: the deal of 25 December 2026', 'pyramid'],
    ['/daily/golf/2027-02-31', 'Play Golf', 'golf', '/en/golf'],
    ['/daily/golf/2999-01-01', 'Play Golf', 'golf', '/en/golf'],
    ['/tables/golf?period=all', 'Golf: the best times', 'golf'],
    ...[`/replay/${seed}`, '/c/none.', '/player/%22%3E', '/me', '/xx/golf', '/%'].map((path) => [
      ...[path, 'Solitaire TH', 'klondike'],
    ]),
  ]) {
    expect(await read(site, path), path).toMatchObject({
      ...{ status: 200, isApp: true, title: expect.stringContaining(title) },
      picture: `${site.url}/previews/${game}.jpg`,
      canonical: canonical && site.url + canonical,
      isIndexed: !!canonical,
    });
  }
  const posted = ['/', '/play/golf', '/nowhere'].map((path) =>
    fetch(site.url + path, { method: 'POST' }),
  );
  expect((await Promise.all(posted)).map(({ status }) => status)).toEqual([405, 405, 404]);
  expect(await read(site, '/operator')).toMatchObject({
    ...{ isIndexed: false, isApp: false },
    headers: { 'cache-control': 'no-store', 'x-robots-tag': 'noindex' },
  });
});

describe('a preview', () => {
  /** A player's win, challenge, daily win and page. */
  async function share(site, name) {
    const { seed, timeMs, player, request } = await site.win(name, { key: TICKET_KEY });
    const { game, actions, times } = request;
    const challenge = (run) =>
      site.api('challenges', {
        game,
        seeds: [run ? seed : TICKET_KEY],
        player: request.player,
        run,
      });
    const words = winningWords(GAMES.golf, await dailySeed('golf', today()), 2_000_000);
    const daily = `daily/golf/${makeDate(today())}`;
    await site.win(name, {
      key: TICKET_KEY,
      game: 'golf',
      deal: 0,
      actions: words.join(' '),
      path: daily,
    });
    const paths = {
      replay: `/replay/${seed}`,
      race: `/play/klondike/${seed}?race`,
      beatMe: `/c/${(await challenge({ actions, times })).id}`,
      fresh: `/c/${(await challenge()).id}`,
      player: `/player/${player.id}`,
      daily: `/${daily}`,
    };
    const seconds = Math.floor(timeMs / 1000);
    return { paths, seed, time: `${Math.floor(seconds / 60)}:${`0${seconds % 60}`.slice(-2)}` };
  }

  async function expectNameless(site, paths, name) {
    for (const path of Object.values(paths)) {
      const { isApp, body } = await read(site, path);
      expect([isApp, body.includes(name)], path).toEqual([true, false]);
    }
  }

  test('says who and what, with the name as text, until they are banned', async () => {
    const site = await openSite(BUILT);
    const name = `Zed "><i>$& {origin}`;
    const { paths, seed, time } = await share(site, name);
    for (const path of [paths.replay, paths.race, paths.beatMe]) {
      const page = await read(site, path);
      expect(page).toMatchObject({
        title: `${name} won Klondike in ${time}. Your turn.`,
        isIndexed: false,
      });
      expect(page.body).not.toContain('<i>');
    }
    expect((await read(site, paths.beatMe)).body).not.toContain(seed);
    expect((await read(site, paths.fresh)).title).toBe(
      `${name} challenges you to Klondike. Your turn.`,
    );
    expect((await read(site, paths.daily)).description).toContain(`${name} leads`);
    expect(await read(site, paths.player)).toMatchObject({
      title: `${name} on Solitaire TH`,
      description: `Best times: Klondike, Draw 1 in ${time}.`,
    });
    expect((await read(site, `/play/yukon/${seed}?race`)).body).not.toContain('Zed');

    await site.operate('ban', name);
    await expectNameless(site, paths, 'Zed');
  });

  test('shows no held name, even with the operator’s pass', async () => {
    const site = await openSite(BUILT);
    const { paths } = await share(site, 'Admin');
    const passes = (await site.review('--ms', '0')).map(({ replay }) => replay);
    expect(passes).toHaveLength(2);
    await expectNameless(site, { ...paths, ...passes }, 'Admin');
    await expectNameless(site, passes, 'pass=');
  });

  test('whose look-up fails still serves the app', async () => {
    const site = await openSite(BUILT);
    const { paths } = await share(site, 'Zed');
    await site.sql('ALTER TABLE players RENAME TO lost');
    await expectNameless(site, paths, 'Zed');
    expect((await read(site, paths.race)).title).toBe('Klondike, Draw 1: can you win this deal?');
  });
});

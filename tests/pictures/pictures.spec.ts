// `npm run make -- pictures` retakes the manifest's screenshots and the README's picture.
import { mkdirSync } from 'node:fs';
import sharp from 'sharp';
import { openKnown, playWords, settled } from '../browser/board.ts';
import { expect, test } from '../browser/fixtures.ts';

test('pictures', async ({ browser, baseURL }) => {
  async function picture(game, moves, width, height, deviceScaleFactor) {
    const page = await browser.newPage({ baseURL, viewport: { width, height }, deviceScaleFactor });
    const { words } = await openKnown(page, game);
    await playWords(page, words.slice(0, moves));
    await settled(page);
    return page.screenshot();
  }
  const phone = await picture('spider2', 44, 390, 844, 2);
  const desktop = await picture('klondike', 133, 1280, 800, 1);

  mkdirSync('public/screenshots', { recursive: true });
  await sharp(phone).webp().toFile('public/screenshots/phone.webp');
  await sharp(desktop).webp().toFile('public/screenshots/desktop.webp');
  const both = sharp(desktop)
    .extend({ right: 390, background: { r: 0, g: 0, b: 0, alpha: 0 } })
    .composite([{ input: await sharp(phone).resize({ height: 800 }).toBuffer(), gravity: 'east' }]);
  expect(await both.webp({ quality: 88 }).toFile('docs/screenshot.webp')).toMatchObject({
    width: 1670,
  });
});

import { devices } from '@playwright/test';
import sharp from 'sharp';
import { expect, test } from './fixtures.ts';

test("Install follows the browser's offer", async ({ page }) => {
  await page.goto('/');
  await expect(page.getByText('Ready offline')).toBeVisible();
  await page.evaluate(() => {
    const prompt = async () => {
      window.prompted = true;
    };
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await page.getByRole('button', { name: 'Install' }).click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});

test("the manifest's pictures and shortcuts all exist", async ({ request }) => {
  const { icons, screenshots, shortcuts } = await (
    await request.get('/manifest.webmanifest')
  ).json();
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  for (const { src, sizes } of [...icons, ...screenshots]) {
    const { width, height } = await sharp(await (await request.get(src)).body()).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
  for (const { url } of shortcuts) expect((await request.get(url)).ok()).toBe(true);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent });

  test('installing is explained in steps', async ({ page }) => {
    await page.goto('/');
    await page.getByText('Install', { exact: true }).click();
    await expect(page.getByText('Add to Home Screen')).toBeVisible();
    await expect(page.getByText('save a file in Settings here')).toBeVisible();
  });
});

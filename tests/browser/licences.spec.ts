import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { inCheckout } from '../../scripts/root.js';
import '../../scripts/wrangler-offline.js';
import { readyOffline } from './board.ts';
import { expect, LEAN } from './fixtures.ts';
import { test } from './network.ts';

test.use(LEAN);

function packagesOf(paths) {
  const names = paths.map((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1]);
  return [...new Set(names.filter(Boolean))].sort();
}

function packagesNamedFor(part) {
  const notices = readFileSync(inCheckout(`dist/${part}/licences.txt`), 'utf8');
  return [...notices.matchAll(/^=+\n(\S+) \S+ \(.+\)\n=+$/gm)].map(([, name]) => name).sort();
}

test('the site names every package in the app, its workers and the deployed Worker', async ({
  folder,
}) => {
  const outDir = join(folder, 'app');
  await build({ root: inCheckout(), logLevel: 'silent', build: { outDir, sourcemap: true } });
  const wrangler = inCheckout('node_modules/wrangler/bin/wrangler.js');
  const deploy = ['deploy', '--dry-run', '--outdir', join(folder, 'worker')];
  execFileSync(process.execPath, [wrangler, ...deploy], { cwd: inCheckout() });

  const maps = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.map'));
  for (const apart of ['sw.js', 'hint-worker', 'solver-worker'])
    expect(maps.join()).toContain(apart);
  const sources = maps.flatMap(
    (map) => JSON.parse(readFileSync(join(folder, map), 'utf8')).sources,
  );
  expect(packagesNamedFor('app')).toEqual(packagesOf(sources));
});

for (const [part, entry] of [
  ['worker', 'worker/local.ts'],
  ['cli', 'cli/main.ts'],
]) {
  test(`the package names every package in its ${part}`, async () => {
    const { output } = await build({
      configFile: false,
      logLevel: 'silent',
      ssr: { external: ['miniflare'], noExternal: true },
      build: { ssr: inCheckout(entry), write: false },
    });
    const bundled = packagesOf(output.flatMap(({ moduleIds = [] }) => moduleIds));
    expect(bundled).toContain('naughty-words');
    expect(packagesNamedFor(part)).toEqual(bundled);
  });
}

test('Settings leads to the notices, which credit the data too @offline', async ({
  page,
  network,
}) => {
  await readyOffline(page);
  network.cut();
  await page.goto('/settings');
  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Third-party licences' }).click();
  const notices = (await opened).locator('body');
  for (const words of [
    '© 2012–2020 Shutterstock',
    'Creative Commons Attribution 4.0 International Public License',
    'Unicode, Inc.',
    'Jason Miller',
  ]) {
    await expect(notices).toContainText(words);
  }
});

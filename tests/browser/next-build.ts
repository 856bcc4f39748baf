import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { startServer } from '../../dist/cli/server.js';
import { inCheckout } from '../../scripts/root.js';
import { test as base } from './network.ts';

export const NEW_WORDS = 'The next build';

/** The real app, built again with words changed. */
function buildNext(outDir) {
  const transform = (code, id) =>
    /i18n\/languages\//.test(id)
      ? code.replace(/(newGame|dealing): (['"]).*?\2/g, `$1: '${NEW_WORDS}'`)
      : null;
  const plugins = [{ name: 'next-build', transform }];
  return build({ root: inCheckout(), logLevel: 'silent', plugins, build: { outDir } });
}

/** Tests that also have a server with a later build of the app. */
export const test = base.extend({
  nextBuild: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'solitaire-th-'));
      const assetsDir = join(folder, 'app');
      await buildNext(assetsDir);
      const server = await startServer({ port: 0, dataDir: join(folder, 'data'), assetsDir });
      await use(server);
      await server.stop();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
    { scope: 'worker' },
  ],
});

// Adds to the built app what its players never download: the games' pages, and the operator's.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import sharp from 'sharp';
import { build, runnerImport } from 'vite';
import { BUILD_TARGET } from './oldest-browsers.js';
import { inCheckout } from './root.js';

/** The pages name these files, so they have no hashes, and are revalidated. */
const NAMES = {
  entryFileNames: '[name].js',
  chunkFileNames: '[name].js',
  assetFileNames: '[name][extname]',
};

/** @param {string} appDir */
export async function makeSite(appDir) {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    base: '/site/',
    worker: { rolldownOptions: { output: NAMES } },
    build: {
      outDir: join(appDir, 'site'),
      target: BUILD_TARGET,
      rolldownOptions: {
        input: {
          operator: inCheckout('src/operator/main.tsx'),
          'game-page': inCheckout('src/site/game-page.css'),
        },
        output: NAMES,
      },
    },
  });

  /** @type {{ module: { FILES: Map<string, string> } }} */
  const { module } = await runnerImport(inCheckout('src/site/files.tsx'));
  const writing = [...module.FILES].map(async ([path, text]) => {
    const file = join(appDir, path);
    mkdirSync(dirname(file), { recursive: true });
    if (path.endsWith('.jpg')) await sharp(Buffer.from(text)).jpeg({ quality: 85 }).toFile(file);
    else writeFileSync(file, text);
  });
  await Promise.all(writing);
}

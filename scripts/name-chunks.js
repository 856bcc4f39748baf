import { createHash } from 'node:crypto';

/** Stands for the build's hash until all of its code is known. */
export const BUILD_HASH = '__hash__';

/**
 * A Vite plugin that puts one hash, of all the scripts, in every script's name. A hash for each
 * would add a kilobyte of names to the first deal, and most scripts change with the first anyway.
 * @returns {import('vite').Plugin}
 */
export function nameChunks() {
  const fileNames = `assets/[name]-${BUILD_HASH}.js`;
  return {
    name: 'name-chunks',
    apply: 'build',
    outputOptions: (options) => ({
      ...options,
      entryFileNames: fileNames,
      chunkFileNames: fileNames,
    }),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const files = Object.values(bundle).sort((a, b) => (a.fileName < b.fileName ? -1 : 1));
        const digest = createHash('sha256');
        for (const file of files) if (file.type === 'chunk') digest.update(file.code);
        const hash = digest.digest('hex').slice(0, 10);
        const named = (/** @type {string} */ text) => text.replaceAll(BUILD_HASH, hash);
        for (const file of files) {
          if (file.type === 'chunk') {
            file.code = named(file.code);
            file.fileName = named(file.fileName);
          } else if (file.fileName.endsWith('.html')) file.source = named(`${file.source}`);
        }
      },
    },
  };
}

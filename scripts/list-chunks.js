import { basename } from 'node:path';
import { BUILD_HASH } from './name-chunks.js';

const PRELOAD_HELPER = '\0vite/preload-helper.js';

/**
 * Vite wraps each `import()` for its preloading even when that is off, and lists the stylesheets on
 * a first line, where Chrome looks for the hint to compile the script as it downloads.
 * @param {string} code
 */
function withoutPreloading(code) {
  const wrapped = /[\w$]+\(\(\)=>(import\(`[^`]+`\)),(?:\[\]|__vite__mapDeps\(\[[\d,]*\]\))\)/g;
  const bare = code.replace(wrapped, '$1').replaceAll(/__vite__mapDeps\(\[[\d,]*\]\)/g, '[]');
  return bare.replace(/^const __vite__mapDeps=.*\n/, '');
}

/**
 * A Vite plugin that lists, in the page, the files that each lazy chunk needs. `ChunkLoader` fetches
 * them before it imports the chunk, in place of Vite's own preloading, which never tries again.
 * @returns {import('vite').Plugin}
 */
export function listChunks() {
  return {
    name: 'list-chunks',
    apply: 'build',
    enforce: 'pre',
    load: (id) => (id === PRELOAD_HELPER ? 'export const __vitePreload = (load) => load();' : null),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const chunk of Object.values(bundle))
          if (chunk.type === 'chunk') chunk.code = withoutPreloading(chunk.code);
      },
    },
    transformIndexHtml: {
      order: 'post',
      handler(_, { bundle, chunk: entry }) {
        if (!bundle || !entry) return [];
        /** @type {(file: string) => string[]} */
        const filesOf = (file) => {
          const chunk = bundle[file];
          if (chunk?.type !== 'chunk') return [];
          const styles = chunk.viteMetadata?.importedCss ?? [];
          const imports = chunk.imports.filter((each) => each !== entry.fileName);
          return [file, ...styles, ...imports.flatMap(filesOf)];
        };
        const loaded = filesOf(entry.fileName);
        const needs = entry.dynamicImports
          .map((file) => {
            const others = [...new Set(filesOf(file))].slice(1);
            const names = others
              .filter((each) => !loaded.includes(each))
              .map((each) => basename(each));
            return /** @type {const} */ ([bundle[file]?.name, names]);
          })
          .filter(([, names]) => names.length > 0);
        const attrs = { id: 'chunks', type: 'application/json' };
        const children = JSON.stringify({ hash: BUILD_HASH, needs: Object.fromEntries(needs) });
        return [{ tag: 'script', attrs, children, injectTo: 'head' }];
      },
    },
  };
}

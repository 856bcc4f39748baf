import { inCheckout } from './root.js';

const PRELOAD_HELPER = '\0vite/preload-helper.js';
const WORDS = /languages\/([\w-]+)\.ts\?(\w+)$/;
const DAILY_TABLE = /protocol\/daily\/\w+\.json$/;
/** The modules that name a lazy chunk, and so change whenever one does, and those that import them. */
const ENTRY = /\.(css|html)$|src\/(main|app\/|ui\/game\/(lazy-parts|GameScreen|GameView|Header))/;
/** The cards' pictures and a winnable deal should not wait for what the screens share. */
const OF_A_DEAL = /src\/(ui\/art\/|play\/solving\/solver-client)/;

/** @type {import('vite').Rolldown.OutputOptions} */
const OUTPUT = {
  // A chunk's hash covers the names of those that it imports. So what lazy chunks share with the
  // first script is kept out of the entry, and a change to one screen renames no other.
  codeSplitting: {
    groups: [
      { name: 'engine', tags: ['$initial'], test: /node_modules|src\/engine\// },
      { name: 'game', tags: ['$initial'], test: (id) => !ENTRY.test(id) },
      {
        name: 'shared',
        minShareCount: 2,
        includeDependenciesRecursively: false,
        test: (id) => !ENTRY.test(id) && !OF_A_DEAL.test(id),
      },
    ],
  },
  // The service worker tells a language's files by their names.
  chunkFileNames({ facadeModuleId }) {
    const [, tag, part] = WORDS.exec(facadeModuleId ?? '') ?? [];
    if (DAILY_TABLE.test(facadeModuleId ?? '')) return 'assets/daily-[name]-[hash].js';
    return `assets/${tag ? `words-${tag}-${part}` : '[name]'}-[hash].js`;
  },
  // Chrome then compiles the board's code as it loads, and not during the first tap.
  postBanner: ({ name }) => (name === 'game' ? '//# allFunctionsCalledOnLoad' : ''),
};

/**
 * A Vite plugin that groups the app's modules into chunks, and has each `import()` fetch its files
 * through `src/page/preload.ts`.
 * @returns {import('vite').Plugin}
 */
export function chunks() {
  return {
    name: 'chunks',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      build: {
        // Vite leaves out a chunk that imports nothing.
        modulePreload: {
          polyfill: false,
          resolveDependencies: (file, others) => [...new Set([file, ...others])],
        },
        rolldownOptions: { output: OUTPUT },
      },
    }),
    resolveId: (id) => (id === PRELOAD_HELPER ? inCheckout('src/page/preload.ts') : null),
  };
}

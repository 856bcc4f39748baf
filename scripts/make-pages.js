import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, runnerImport } from 'vite';
import { BUILD_TARGET } from './oldest-browsers.js';
import { inCheckout } from './root.js';

/**
 * @typedef {object} Prerender What `src/page/prerender.tsx` exports.
 * @property {Record<string, string>} STILL_MENUS
 * @property {Record<string, string[]>} GAME_CHUNKS
 * @property {string[]} ADDRESS_PATTERNS
 */

const STYLESHEET = /<link rel="stylesheet"[^>]* href="\/([^"]+)">/;
/** The words about older browsers, which stay away while a menu shows. */
const TOO_OLD = '<p id="too-old"';
/** Spares the browser an empty frame before the menu. */
const AWAIT_MENU = '<link rel="expect" href="#menu-end" blocking="render">';

/**
 * A Vite plugin that turns the built page into the two that are served: `index.html`, which has the
 * menu in it, and `app.html` for every other address. Neither waits for a file before it paints.
 * @returns {import('vite').Plugin}
 */
export function makePages() {
  /** @type {Record<'script' | 'style', string[]>} */
  const hashes = { script: [], style: [] };

  /** @type {(tag: 'script' | 'style', code: string) => string} */
  function inline(tag, code) {
    hashes[tag].push(`'sha256-${createHash('sha256').update(code.trim()).digest('base64')}'`);
    return `<${tag}>${code.trim()}</${tag}>`;
  }

  return {
    name: 'make-pages',
    apply: 'build',
    enforce: 'post',
    async generateBundle(_, bundle) {
      /** @type {{ module: Prerender }} */
      const { module: app } = await runnerImport(inCheckout('src/page/prerender.tsx'));
      const assetOf = (/** @type {string} */ file) =>
        /** @type {import('vite').Rolldown.OutputAsset} */ (bundle[file]);
      const textOf = (/** @type {string} */ file) => Buffer.from(assetOf(file).source).toString();

      const built = textOf('index.html').replace(/\n\s*/g, '');
      const [link = '', stylesFile = ''] = STYLESHEET.exec(built) ?? [];
      const define = {
        GAME_CHUNKS: JSON.stringify(app.GAME_CHUNKS),
        LANGUAGE_TAGS: JSON.stringify(Object.keys(app.STILL_MENUS).map((tag) => ({ tag }))),
      };
      const head =
        inline('script', await bundleScript('head-start', define)) +
        inline('style', textOf(stylesFile));
      const page = before('</head>', head, built.replace(link, ''));
      delete bundle[stylesFile];
      this.emitFile({ type: 'asset', fileName: 'app.html', source: page });

      const menuChunk = Object.values(bundle).find(({ name }) => name === 'menu-chunk');
      const menuStyles = [...(menuChunk?.viteMetadata?.importedCss ?? [])].map(textOf).join('');
      const menuHead =
        inline('script', await bundleScript('still-menu')) + inline('style', menuStyles);
      const { en, ...translated } = app.STILL_MENUS;
      const others = Object.entries(translated).map(
        ([tag, markup]) => `<script type="text/plain" id="menu-${tag}">${markup}</script>`,
      );
      assetOf('index.html').source = before(
        '</body>',
        `${en}<template id="menu-end"></template>${others.join('')}`,
        before('</head>', menuHead + AWAIT_MENU, page.replace(TOO_OLD, '$& hidden')),
      );

      const rewrites = app.ADDRESS_PATTERNS.map((pattern) => `${pattern} /app.html 200\n`);
      const source = `/ /index.html 200\n${rewrites.join('')}`;
      this.emitFile({ type: 'asset', fileName: '_redirects', source });
    },

    // The security policy allows what is inline by its hash, and nothing else.
    writeBundle({ dir = '' }) {
      const headers = readFileSync(inCheckout('public/_headers'), 'utf8').replace(
        /(script|style)-src 'self'/g,
        (sources, /** @type {'script' | 'style'} */ tag) => [sources, ...hashes[tag]].join(' '),
      );
      writeFileSync(join(dir, '_headers'), headers);
    },
  };
}

/** @type {(end: string, markup: string, page: string) => string} */
function before(end, markup, page) {
  return page.replace(end, () => markup + end);
}

/**
 * @param {string} name A file of `src/page`.
 * @param {Record<string, string>} [define]
 */
async function bundleScript(name, define) {
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define,
    build: {
      write: false,
      target: BUILD_TARGET,
      rolldownOptions: { input: inCheckout(`src/page/${name}.ts`), output: { format: 'iife' } },
    },
  });
  return /** @type {import('vite').Rolldown.RolldownOutput} */ (built).output[0].code;
}

import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, runnerImport } from 'vite';
import { BUILD_TARGET } from './oldest-browsers.js';
import { inCheckout } from './root.js';

/**
 * @typedef {object} Prerender What `src/page/prerender.tsx` exports.
 * @property {{ tag: string, dir: string, words: object, menu: string }[]} PRERENDERED
 */
/** @typedef {import('vite').Rolldown.OutputBundle} Bundle */
/** @typedef {import('vite').Rolldown.OutputChunk} Chunk */

/** Spares the browser an empty frame before the menu. */
const AWAIT_MENU = '<link rel="expect" href="#menu-end" blocking="render">';
const MANIFEST = '<link rel="manifest" href="/manifest.webmanifest">';
const APP = '<div id="app">';

/**
 * A Vite plugin that makes the two pages that are served: `index.html`, which has the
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
    enforce: 'post',

    // The development server's page has no menu, and fetches nothing ahead.
    transformIndexHtml: {
      order: 'pre',
      async handler(html, { server }) {
        if (!server) return html;
        const build = describeBuild(await prerender(), 'src/main.tsx', () => []);
        return before('</head>', build, html.replace('src/main.tsx', 'src/page/start.ts'));
      },
    },

    async generateBundle(_, bundle) {
      const app = await prerender();
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entry = /** @type {Chunk} */ (chunks.find(({ isEntry }) => isEntry));
      const styles = [...(entry.viteMetadata?.importedCss ?? [])];
      const start = await bundleScript('start');
      const head =
        inline('style', styles.map((file) => textOf(bundle[file])).join('')) +
        describeBuild(app, entry.fileName, (source) => filesOf(chunks, source)) +
        inline('script', start.script);
      for (const file of styles) delete bundle[file];
      // Vite's own page links to its scripts, which this one fetches for itself.
      const template = readFileSync(inCheckout('index.html'), 'utf8')
        .replace('<script type="module" src="/src/main.tsx"></script>', MANIFEST)
        .replace(/\n\s*/g, '');
      const page = before('</head>', head, template);
      this.emitFile({ type: 'asset', fileName: 'app.html', source: page });

      const still = await bundleScript('still-menu');
      const menuHead = inline('script', still.script) + inline('style', still.styles) + AWAIT_MENU;
      const [english, ...translated] = app.PRERENDERED;
      const others = translated.map(
        ({ tag, menu }) => `<script type="text/plain" id="menu-${tag}">${menu}</script>`,
      );
      const withMenu = page.replace(APP, () => APP + english?.menu);
      const menuEnd = `<template id="menu-end"></template>${others.join('')}`;
      Object.assign(bundle['index.html'] ?? {}, {
        source: before('</body>', menuEnd, before('</head>', menuHead, withMenu)),
      });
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

/** @returns {Promise<Prerender>} */
async function prerender() {
  return (await runnerImport(inCheckout('src/page/prerender.tsx'))).module;
}

/** @param {Bundle[string] | undefined} file */
function textOf(file) {
  return file?.type === 'asset' ? Buffer.from(file.source).toString() : (file?.code ?? '');
}

/**
 * The chunk that a source file became, and all that it imports.
 * @param {Chunk[]} chunks
 * @param {string} source The end of the file's path.
 */
function filesOf(chunks, source) {
  const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(source)));
  if (!chunk) throw new Error(`No chunk holds ${source}.`);
  const files = new Set([chunk.fileName]);
  for (const file of files) {
    const imports = chunks.find(({ fileName }) => fileName === file)?.imports ?? [];
    for (const each of imports) files.add(each);
  }
  return [...files];
}

/**
 * The `Build` that `src/page/start.ts` reads.
 * @param {Prerender} app
 * @param {string} entry
 * @param {(source: string) => string[]} filesFor
 */
function describeBuild({ PRERENDERED }, entry, filesFor) {
  const files = filesFor('src/main.tsx');
  const more = (/** @type {string} */ source) =>
    filesFor(source).filter((file) => !files.includes(file));
  const languages = PRERENDERED.map(({ tag, dir, words }) => ({
    tag,
    dir,
    words,
    files: more(`/languages/${tag}.ts?core`),
  }));
  const json = JSON.stringify({ entry, files, languages });
  return `<script type="application/json" id="build">${json}</script>`;
}

/** @param {string} name A file of `src/page`. */
async function bundleScript(name) {
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      write: false,
      target: BUILD_TARGET,
      lib: { entry: inCheckout(`src/page/${name}.ts`), formats: ['iife'], name: 'page' },
    },
  });
  const [iife] = /** @type {import('vite').Rolldown.RolldownOutput[]} */ (built);
  const [script, styles] = iife?.output ?? [];
  return { script: textOf(script), styles: textOf(styles) };
}

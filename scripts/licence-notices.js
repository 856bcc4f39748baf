import { readFileSync } from 'node:fs';
import { build } from 'vite';
import { inCheckout } from './root.js';

/** @typedef {{ name: string, version: string, identifier?: string, text?: string }} Licence */

const LIST = 'licences.json';
const RULE = '='.repeat(72);

/** @type {Record<string, string>} What a package's data is owed, and its licence file leaves out. */
const CREDITS = {
  'naughty-words': 'scripts/credits/naughty-words.txt',
  unhomoglyph: 'scripts/credits/unhomoglyph.txt',
};

/**
 * A Vite plugin that writes `licences.txt`: the notice of each package in the build.
 * @param {string[]} [builtApart] Entry files of other bundles, whose packages it must name too.
 * @returns {import('vite').Plugin}
 */
export function licenceNotices(builtApart = []) {
  return {
    name: 'licence-notices',
    apply: 'build',
    config: () => ({ build: { license: { fileName: LIST } } }),
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const licences = [...listIn(Object.values(bundle)), ...(await listFor(builtApart))];
        delete bundle[LIST];
        const notices = [...new Set(licences.map(noticeOf))].sort();
        const source = ['Solitaire TH includes the following work by others.', ...notices];
        this.emitFile({
          type: 'asset',
          fileName: 'licences.txt',
          source: `${source.join('\n\n')}\n`,
        });
      },
    },
  };
}

/** @type {(files: import('vite').Rolldown.OutputBundle[string][]) => Licence[]} */
function listIn(files) {
  const list = files.find(({ fileName }) => fileName === LIST);
  return JSON.parse(`${/** @type {import('vite').Rolldown.OutputAsset} */ (list).source}`);
}

/** @type {(input: string[]) => Promise<Licence[]>} */
async function listFor(input) {
  if (input.length === 0) return [];
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      write: false,
      minify: false,
      license: { fileName: LIST },
      // Or the Worker, which only exports, would be shaken down to nothing.
      rolldownOptions: {
        input: input.map((file) => inCheckout(file)),
        preserveEntrySignatures: 'strict',
      },
    },
  });
  return listIn(/** @type {import('vite').Rolldown.RolldownOutput} */ (built).output);
}

/** @param {Licence} licence */
function noticeOf({ name, version, identifier, text }) {
  if (!text) throw new Error(`${name} is bundled, but has no licence file to give notice of.`);
  const credit = CREDITS[name] && readFileSync(inCheckout(CREDITS[name]), 'utf8').trim();
  const heading = `${RULE}\n${name} ${version} (${identifier})\n${RULE}`;
  return [heading, credit, text].filter(Boolean).join('\n\n');
}

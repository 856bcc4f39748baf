import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const PARTS = ['core', 'menu', 'pages'];
const PART_OF_FILE = /^(.+)\?part=(\w+)$/;

/**
 * A Vite plugin that makes a chunk named `words-<tag>-<part>` of each part of each language's file.
 * A chunk is the file with only that part exported, so the bundler drops the others.
 * @param {readonly string[]} tags
 * @returns {import('vite').Plugin}
 */
export function splitLanguages(tags) {
  return {
    name: 'split-languages',
    apply: 'build',
    enforce: 'pre',
    buildStart() {
      for (const tag of tags) {
        for (const part of PARTS) {
          const id = `${resolve('src/ui/i18n/languages', `${tag}.ts`)}?part=${part}`;
          const name = `words-${tag}-${part}`;
          this.emitFile({ type: 'chunk', id, name, preserveSignature: 'strict' });
        }
      }
    },
    resolveId: (id) => (PART_OF_FILE.test(id) ? id : null),
    load(id) {
      const [, file, part] = PART_OF_FILE.exec(id) ?? [];
      if (!file) return null;
      const others = new RegExp(`^export (?!const ${part}\\b)`, 'gm');
      return readFileSync(file, 'utf8').replace(others, '');
    },
  };
}

import { normalizePath } from 'vite';
import { inCheckout } from './root.js';

/**
 * A Vite plugin that puts these modules in the first script, though only later chunks use them.
 * @param {string[]} files From the checkout's root.
 * @returns {import('vite').Plugin}
 */
export function keepInFirstScript(files) {
  const idOf = (/** @type {string} */ file) => normalizePath(inCheckout(file));
  const kept = files.map(idOf);
  const imports = kept.map((id) => `import ${JSON.stringify(id)};`).join('');
  return {
    name: 'keep-in-first-script',
    apply: 'build',
    transform(code, id) {
      if (id === idOf('src/main.tsx')) return code + imports;
      return kept.includes(id) ? { moduleSideEffects: 'no-treeshake' } : null;
    },
  };
}

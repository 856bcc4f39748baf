import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const RULES = ['src/engine', 'src/protocol'];

/** What each layer may import besides itself. */
const LAYERS = {
  'src/engine': [],
  'src/solver': ['src/engine'],
  'src/protocol': ['src/engine', 'valibot'],
  'src/storage': [...RULES, 'valibot', 'idb'],
  'src/sync': [...RULES, 'src/storage', 'valibot'],
  'src/play': [...RULES, 'src/storage', 'src/sync', 'src/solver', '@preact/signals'],
  'src/offline': ['@preact/signals', 'workbox-window'],
  worker: [...RULES, 'hono', 'valibot'],
};

function sourcesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .map((path) => ({ path, code: readFileSync(path, 'utf8') }));
}

test.each(Object.entries(LAYERS))('%s imports only what lies below it', (layer, allowed) => {
  const imports = sourcesIn(layer).flatMap(({ path, code }) =>
    [...code.matchAll(/(?:from |import\()'([^']+)'/g)].map(([, target]) =>
      target.startsWith('.') ? posix.join(posix.dirname(path), target) : target,
    ),
  );
  const isAllowed = (target) => [layer, ...allowed].some((each) => target.startsWith(each));
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter((target) => !isAllowed(target))).toEqual([]);
});

test('the engine knows no page, clock, network or chance', () => {
  const impure = /\b(document|window|Date|performance|fetch|crypto|Math\.random|setTimeout)\b[.(]/;
  const offenders = sourcesIn('src/engine').filter(({ code }) => impure.test(code));
  expect(offenders.map(({ path }) => path)).toEqual([]);
});

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { grammarOf } from '../../src/ui/i18n/grammar.ts';
import { core } from '../../src/ui/i18n/languages/en.ts';

const RULES = ['src/engine', 'src/protocol'];

/** What each layer may import besides itself. */
const LAYERS = {
  'src/engine': [],
  'src/search': ['src/engine'],
  'src/solver': ['src/engine', 'src/search'],
  'src/hint': ['src/engine', 'src/search'],
  'src/protocol': ['src/engine', 'valibot', '@noble/hashes'],
  'src/storage': [...RULES, 'idb', 'valibot', '@exodus/bytes'],
  'src/sync': [...RULES, 'src/storage', 'valibot'],
  'src/play': [
    ...RULES,
    'src/storage',
    'src/sync',
    'src/search',
    'src/solver',
    'src/hint',
    '@preact/signals',
    'valibot',
  ],
  'src/offline': ['@preact/signals', 'workbox-window'],
  'src/ui': [...RULES, 'src/play', 'src/offline', 'preact', '@preact'],
  worker: [...RULES, 'hono', 'valibot', 'obscenity', 'naughty-words', 'unhomoglyph'],
};

function sourcesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .map((path) => ({ path, code: readFileSync(path, 'utf8') }));
}

function importsOf({ path, code }, form = /(?:from |import\()'([^']+)'/g) {
  return [...code.matchAll(form)].map(([, target]) =>
    target.startsWith('.') ? posix.join(posix.dirname(path), target) : target,
  );
}

const STATIC = /^(?:import|export)[^;']* from '([^']+)'/gm;
const AT_RUN_TIME = /^(?:import|export)(?! type)[^;']* from '([^']+)'/gm;

/** Every file that a file leads to. */
function reachedFrom(graph, start) {
  const reached = new Set(graph.get(start));
  for (const path of reached) for (const next of graph.get(path) ?? []) reached.add(next);
  return reached;
}

const graphOf = (folder, form) =>
  new Map(sourcesIn(folder).map((source) => [source.path, importsOf(source, form)]));

test.each(Object.entries(LAYERS))('%s imports only what lies below it', (layer, allowed) => {
  const imports = sourcesIn(layer).flatMap((source) => importsOf(source));
  const isAllowed = (target) => [layer, ...allowed].some((each) => target.startsWith(each));
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter((target) => !isAllowed(target))).toEqual([]);
});

test.each(['src', 'worker', 'cli'])(
  'no file of %s is in a circle of imports, types included',
  (folder) => {
    const graph = graphOf(folder, STATIC);
    expect([...graph.values()].flat().length).toBeGreaterThan(graph.size);
    expect([...graph.keys()].filter((path) => reachedFrom(graph, path).has(path))).toEqual([]);
  },
);

test('the first script holds no search for a win or a hint', () => {
  const first = [...reachedFrom(graphOf('src', AT_RUN_TIME), 'src/main.tsx')];
  expect(first).toContain('src/engine/games.ts');
  const searches = /^src\/(solver|hint|search)\//;
  expect(first.filter((path) => searches.test(path))).toEqual([]);
});

/** The names that the first script's components take from a hook. */
function takenFrom(hook) {
  const first = reachedFrom(graphOf('src', AT_RUN_TIME), 'src/main.tsx');
  const taking = new RegExp(`const \\{([^}]+)\\} = ${hook}\\(\\)|${hook}\\(\\)\\.(\\w+)`, 'g');
  return [...first]
    .filter((path) => path.startsWith('src/'))
    .flatMap((path) => [...readFileSync(path, 'utf8').matchAll(taking)])
    .flatMap(([, several, one]) => one ?? several.split(','))
    .map((name) => name.split(':')[0].trim());
}

test('the first script takes no words and no services that come after it', () => {
  const words = takenFrom('useStrings');
  expect(words).toContain('play');
  expect(words.filter((group) => !(group in core(grammarOf('en'))))).toEqual([]);

  const services = takenFrom('useServices');
  const [, returned] = readFileSync('src/app/records.ts', 'utf8').split('\n  const services = {');
  const late = returned.match(/(?<=^ {4})\w+/gm);
  expect([services.includes('session'), late.includes('sync')]).toEqual([true, true]);
  expect(services.filter((name) => late.includes(name))).toEqual([]);
});

test('no file of the app keeps a variable or a signal of its own', () => {
  const keeps = /^(?:export )?(?:let |const [^=\n]+= (?:signal|computed)[(<])/m;
  expect(
    sourcesIn('src')
      .filter(({ code }) => keeps.test(code))
      .map(({ path }) => path),
  ).toEqual([]);
});

test('the engine knows no page, clock, network or chance', () => {
  const impure = /\b(document|window|Date|performance|fetch|crypto|Math\.random|setTimeout)\b[.(]/;
  const offenders = sourcesIn('src/engine').filter(({ code }) => impure.test(code));
  expect(offenders.map(({ path }) => path)).toEqual([]);
});

import type { MakePart, Part } from '../ui/i18n/strings.ts';

// The query makes each part a module of its own, from which the bundler drops the other exports.
const PARTS = {
  core: import.meta.glob<MakePart>('../ui/i18n/languages/*.ts', {
    import: 'core',
    query: '?core',
  }),
  pages: import.meta.glob<MakePart>('../ui/i18n/languages/*.ts', {
    import: 'pages',
    query: '?pages',
  }),
};

export function importWords(tag: string, part: Part): Promise<MakePart> {
  const importPart = PARTS[part][`../ui/i18n/languages/${tag}.ts`] as () => Promise<MakePart>;
  return importPart();
}

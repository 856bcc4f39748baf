import type { Grammar } from './grammar.ts';
import type { core, loading, pages, site } from './languages/en.ts';

export type Core = ReturnType<typeof core>;
export type Pages = ReturnType<typeof pages>;
export type Loading = typeof loading;
export type SiteWords = ReturnType<typeof site>;
export type Strings = Core & Pages;

/** A whole language is too heavy for a first visit, so the build makes a chunk of each of these. */
export type Part = 'core' | 'pages';
export type MakePart = (grammar: Grammar) => Core | Pages;

export type BoardStrings = Pick<Strings, 'games' | 'cards' | 'piles' | 'play'>;
export type NarrationStrings = BoardStrings & Pick<Strings, 'say'>;

import type { Grammar } from './grammar.ts';
import type { core, menu, pages } from './languages/en.ts';

/** The parts of a language's file. The build makes a chunk of each. */
export type Part = 'core' | 'menu' | 'pages';
export type Core = ReturnType<typeof core>;
export type Menu = ReturnType<typeof menu>;
export type Pages = ReturnType<typeof pages>;
export type MakePart = (grammar: Grammar) => Record<string, object>;

/** The words at hand once each part has come, with the parts before it. */
export type CoreStrings = Core;
export type MenuStrings = Core & Menu;
export type LazyStrings = Core & Menu & Pages;

export type BoardStrings = Pick<MenuStrings, 'games' | 'cards' | 'piles'>;
export type NarrationStrings = BoardStrings & Pick<MenuStrings, 'say'>;

/** A group such as `nav` may have words in several parts. */
export function joinParts<T extends CoreStrings>(parts: MakePart[], grammar: Grammar): T {
  const strings: Record<string, object> = {};
  for (const [group, words] of parts.flatMap((part) => Object.entries(part(grammar))))
    strings[group] = { ...strings[group], ...words };
  return strings as unknown as T;
}

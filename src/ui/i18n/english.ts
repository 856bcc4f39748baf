import { grammarOf } from './grammar.ts';
import { core, pages } from './languages/en.ts';
import type { Strings } from './strings.ts';

const grammar = grammarOf('en');

/** For the command line. */
export const ENGLISH: Strings = { ...core(grammar), ...pages(grammar) };

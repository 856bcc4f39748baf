import { grammarOf } from './grammar.ts';
import { core, menu, pages } from './languages/en.ts';
import { joinParts, type LazyStrings } from './strings.ts';

/** Every English word at once, for the command line. The app fetches its words part by part. */
export const ENGLISH = joinParts<LazyStrings>(
  [core, menu, pages],
  grammarOf(() => 'en'),
);

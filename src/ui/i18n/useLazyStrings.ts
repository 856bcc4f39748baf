import { useCoreStrings } from '../services.ts';
import type { LazyStrings } from './strings.ts';

/** Every word that the app shows or says. The pages' chunk waits for them. */
export function useLazyStrings(): LazyStrings {
  return useCoreStrings() as LazyStrings;
}

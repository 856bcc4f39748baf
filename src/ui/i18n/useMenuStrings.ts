import { useCoreStrings } from '../services.ts';
import type { MenuStrings } from './strings.ts';

/** The core words and the menu's, which the menu's chunk waits for. */
export function useMenuStrings(): MenuStrings {
  return useCoreStrings() as MenuStrings;
}

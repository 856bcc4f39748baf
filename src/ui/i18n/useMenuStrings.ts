import { useMemo } from 'preact/hooks';
import { useCoreStrings } from '../services.ts';
import type { CoreStrings } from './en/core.ts';
import { type MenuStrings, menuStrings } from './en/menu.ts';

/** The core strings, and the menu's. */
export function useMenuStrings(): CoreStrings & MenuStrings {
  const core = useCoreStrings();
  return useMemo(() => ({ ...menuStrings, ...core }), [core]);
}

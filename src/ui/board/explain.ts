import type { Refusal } from '../../engine/refusals.ts';
import type { CoreStrings } from '../i18n/en/core.ts';
import { menuStrings } from '../i18n/en/menu.ts';

/** Why a play was refused. These words come with the menu's chunk, since no deal waits for them. */
export function explainRefusal(strings: CoreStrings, { refused, limit }: Refusal): string {
  const { refusals } = { ...menuStrings, ...strings };
  return refused === 'run-too-long' ? refusals[refused](limit ?? 1) : refusals[refused];
}

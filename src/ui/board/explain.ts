import type { Refusal } from '../../engine/refusals.ts';
import type { CoreStrings, MenuStrings } from '../i18n/strings.ts';

/** Why a play was refused. These words come with the menu's chunk, since no deal waits for them. */
export function explainRefusal(strings: CoreStrings, { refused, limit }: Refusal): string {
  const { refusals } = strings as MenuStrings;
  return refused === 'run-too-long' ? refusals[refused](limit ?? 1) : refusals[refused];
}

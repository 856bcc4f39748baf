import { computed } from '@preact/signals';
import type { Strings } from './en.ts';
// The query makes a second module of the one file, which keeps this half out of the first script.
import { elsewhere } from './en.ts?elsewhere';
import { tableText } from './language.ts';

/** Every word that the app shows or says. Any language but English brings all of its own. */
export const text = computed<Strings>(() => ({ ...elsewhere, ...tableText.value }));

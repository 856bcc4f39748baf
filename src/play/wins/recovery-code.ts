import * as v from 'valibot';
import { dropInvisible } from '../../protocol/invisible.ts';
import { PlayerKeySchema } from '../../protocol/wins.ts';

/** A key in groups of four, as a person would copy it. */
export function makeRecoveryCode(key: string): string {
  return key.toUpperCase().replace(/(.{4})(?!$)/g, '$1-');
}

/** The key, however its code was spaced or cased; null if it is none. */
export function parseRecoveryCode(code: string): string | null {
  const key = dropInvisible(code)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Pd}]/gu, '')
    // No code has these letters, so they are digits misread.
    .replace(/o/g, '0')
    .replace(/[il]/g, '1');
  return v.is(PlayerKeySchema, key) ? key : null;
}

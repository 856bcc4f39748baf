import { signal } from '@preact/signals';

/** Storage has failed since this page opened, so the game may not survive a reload. */
export const storageTrouble = signal(false);

/** For `catch`: play goes on, and the player is told. */
export function storageFailed(): null {
  storageTrouble.value = true;
  return null;
}

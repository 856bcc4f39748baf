import { signal } from '@preact/signals';

/** Storage has failed since a game was last saved, so that game may not survive a reload. */
export const storageTrouble = signal(false);

/** For `catch`: play goes on, and the player is told. */
export function storageFailed(): null {
  storageTrouble.value = true;
  return null;
}

export function storageWorked(): void {
  storageTrouble.value = false;
}

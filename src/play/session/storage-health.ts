import { signal } from '@preact/signals';

export class StorageHealth {
  /** Storage has failed since a game was last saved, so that game may not survive a reload. */
  readonly isFailing = signal(false);

  /** For `catch`: play goes on, and the player is told. */
  readonly failed = (): null => {
    this.isFailing.value = true;
    return null;
  };

  worked(): void {
    this.isFailing.value = false;
  }
}

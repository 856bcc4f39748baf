import { signal } from '@preact/signals';
import type { PlayerStore, Signer } from '../../storage/player.ts';

export type { Signer };

/** Who is playing on this device. */
export class Profile {
  readonly player = signal<Signer | null>(null);
  /** What a new player typed and did not save. It is not published, but the next form starts with it. */
  draft: Partial<Signer> = {};
  /** Storage would not take the latest name, so what it holds is out of date. */
  private isUnsaved = false;

  constructor(private readonly store: PlayerStore) {}

  async load(): Promise<void> {
    const stored = await this.store.read().catch(() => this.player.peek());
    if (!this.isUnsaved) this.player.value = stored;
  }

  async remember(player: Signer | null): Promise<void> {
    this.isUnsaved = true;
    this.player.value = player;
    this.draft = {};
    this.isUnsaved = await (player
      ? this.store.save(player)
      : this.store.change(() => undefined)
    ).then(
      () => false,
      () => true,
    );
  }
}

import { signal } from '@preact/signals';
import type { Player } from '../../protocol/wins.ts';
import type { PlayerStore } from '../../storage/player.ts';

/** Who is playing on this device. */
export class Profile {
  readonly player = signal<Player | null>(null);
  /** What a new player typed and did not save. It is not published, but the next form starts with it. */
  draft: Partial<Player> = {};
  /** Storage would not take the latest name, so what it holds is out of date. */
  private isUnsaved = false;

  constructor(private readonly store: PlayerStore) {}

  async load(): Promise<void> {
    const stored = await this.store.read().catch(() => this.player.peek());
    if (!this.isUnsaved) this.player.value = stored;
  }

  async remember(player: Player): Promise<void> {
    this.isUnsaved = true;
    this.player.value = player;
    this.draft = {};
    this.isUnsaved = await this.store.save(player).then(
      () => false,
      () => true,
    );
  }
}

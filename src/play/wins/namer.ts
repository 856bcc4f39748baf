import type { Player } from '../../protocol/wins.ts';
import type { WinQueue } from '../../sync/queue.ts';
import type { Profile } from './profile.ts';
import type { SyncScheduler } from './sync-scheduler.ts';

interface Naming {
  /** A win that takes the name whoever it stood under. */
  seed?: string;
  /** The wins under the name so far are another person's, and keep it. */
  isSomeoneElse?: boolean;
}

export class Namer {
  constructor(private readonly needs: { queue: WinQueue; profile: Profile; sync: SyncScheduler }) {}

  /** Remembers a player, and puts them on the unnamed wins and those under the name so far. */
  async name(player: Player, { seed, isSomeoneElse }: Naming = {}): Promise<void> {
    const { queue, profile, sync } = this.needs;
    const former = isSomeoneElse ? undefined : profile.player.peek()?.name;
    // The wins go first: if the page closes in between, saving the name again finishes the job.
    await queue.name({ player, former, seed });
    await profile.remember(player);
    await sync.announceChange();
    void sync.syncNow();
  }
}

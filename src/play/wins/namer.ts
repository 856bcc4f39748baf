import { nameKey } from '../../protocol/names.ts';
import type { Player } from '../../protocol/wins.ts';
import type { KeptKey } from '../../storage/keys.ts';
import type { Failure } from '../../sync/api.ts';
import type { NameChange } from '../../sync/naming.ts';
import type { WinQueue } from '../../sync/queue.ts';
import { randomSeed } from '../session/dealer.ts';
import type { Profile, Signer } from './profile.ts';
import type { SyncScheduler } from './sync-scheduler.ts';

export { isSameSigner } from '../../sync/naming.ts';
export { NAME_HELD } from '../../sync/owners.ts';

/** The owner among `keys` whom a name hands the device back to, if it is not the present player's. */
export function returningOwner(
  keys: KeptKey[],
  present: Signer | null,
  name: string,
): Signer | null {
  const kept = keptOwner(keys, name);
  const isOther =
    kept && present && nameKey(name) !== nameKey(present.name) && kept.id !== present.id;
  return isOther ? kept : null;
}

/** Someone who owned rows under this name before another person played. */
function keptOwner(keys: KeptKey[], name: string): Signer | null {
  for (const { key, id, player } of keys) {
    if (player && nameKey(player.name) === nameKey(name)) return { ...player, key, id };
  }
  return null;
}

interface Needs {
  queue: WinQueue;
  profile: Profile;
  sync: SyncScheduler;
}

interface Naming {
  /** A win that takes the name whoever it stood under. */
  winId?: string;
  /** The wins under the name so far are another person's, and keep it. */
  isSomeoneElse?: boolean;
}

/** Changes who the wins stand under. What needs a key rejects if storage will not keep it. */
export class Namer {
  constructor(private readonly needs: Needs) {}

  /** Remembers a player, and puts them on the unnamed wins and those under the name so far. */
  async name(player: Player, { winId, isSomeoneElse }: Naming = {}): Promise<void> {
    const { queue, profile } = this.needs;
    const shown = profile.player.peek();
    const keys = await queue.owners.list();
    // Another tab may have erased the player whom this one still shows.
    const present = keys.some(({ id, player }) => id === shown?.id && !player) ? null : shown;
    const former = isSomeoneElse || returningOwner(keys, present, player.name) ? null : present;
    // A file can bring a second key with the present one's name.
    const own = keys.filter(({ id }) => id === present?.id);
    const owner = former?.key ? former : keptOwner([...own, ...keys], player.name);
    const isNew = owner?.name !== player.name || owner.country !== player.country;
    if (owner?.key && isNew) await queue.owners.request(owner.key, player);
    await this.switchTo({ player: { ...owner, ...player }, former, winId });
  }

  /** Makes a key for the present name, and moves its wins under that. */
  async ownRows(): Promise<void> {
    const { queue, profile } = this.needs;
    const former = profile.player.peek();
    if (!former || former.key) return;
    const kept = keptOwner(await queue.owners.list(), former.name);
    const key = kept?.key ?? randomSeed();
    const id = await queue.owners.request(key, former);
    await this.switchTo({ player: { ...former, key, id }, former });
  }

  /** Plays on as the owner of a key from another device. Null if that worked. */
  async recover(key: string): Promise<'not-found' | Failure | null> {
    const owner = await this.needs.queue.owners.recover(key);
    if (typeof owner === 'string') return owner;
    await this.switchTo({ player: owner, former: { name: owner.name, country: owner.country } });
    return null;
  }

  /** Takes the present player's times off the tables, and forgets their name. */
  async takeOff(): Promise<void> {
    const { queue, profile } = this.needs;
    const signer = profile.player.peek();
    if (!signer) return;
    await queue.takeOff(signer);
    await this.remember(null);
  }

  /** Takes up a change that the present owner has made on another device. */
  async catchUp(): Promise<void> {
    const { queue, profile, sync } = this.needs;
    const key = profile.player.peek()?.key;
    if (!key) return;
    await queue.owners.lookUp(key);
    await sync.refresh();
    if (sync.hasWaiting()) await sync.syncNow();
  }

  private async switchTo(change: NameChange): Promise<void> {
    // The wins go first: if the page closes in between, doing it again finishes the job.
    await this.needs.queue.name(change);
    await this.remember(change.player);
  }

  private async remember(signer: Signer | null): Promise<void> {
    const { profile, sync } = this.needs;
    await profile.remember(signer);
    await sync.announceChange();
    void sync.syncNow();
  }
}

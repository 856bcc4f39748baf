import { signal } from '@preact/signals';
import { type Friend, type FriendStore, MOST_FOLLOWED } from '../../storage/friends.ts';
import type { Players } from '../../sync/players.ts';

export { type Friend, MOST_FOLLOWED };

/** Whom this device follows. The server keeps no such list. */
export class Friends {
  /** Null until they have been read. */
  readonly all = signal<Friend[] | null>(null);

  /** Those whom the server has been asked about since the page opened. */
  private readonly checked = new Set<string>();

  constructor(
    private readonly store: FriendStore,
    private readonly players: Pick<Players, 'find'>,
  ) {}

  async load(): Promise<void> {
    this.all.value = await this.store.list();
  }

  has(id: string): boolean {
    return this.all.value?.some((friend) => friend.id === id) ?? false;
  }

  /** Tells whether there was room. Like `unfollow`, it rejects if storage fails. */
  async follow({ id, name, country }: Friend): Promise<boolean> {
    this.all.value = await this.store.change((all) => {
      const others = all.filter((friend) => friend.id !== id);
      return others.length < MOST_FOLLOWED ? [...others, { id, name, country }] : all;
    });
    return this.has(id);
  }

  async unfollow(id: string): Promise<void> {
    this.all.value = await this.store.change((all) => all.filter((friend) => friend.id !== id));
  }

  /** Unfollows those who have erased themselves. One with a row among `seen` plainly has not. */
  async dropErased(seen: { id?: string }[]): Promise<void> {
    for (const { id } of this.all.peek() ?? []) {
      if (this.checked.has(id) || seen.some((row) => row.id === id)) continue;
      const found = await this.players.find(id);
      if (found === 'not-found') await this.unfollow(id).catch(() => {});
      else if (typeof found === 'string') return;
      else this.checked.add(id);
    }
  }

  /** Keeps the names as the leaderboards now show them. */
  async noteNames(rows: { id?: string; name: string; country: string }[]): Promise<void> {
    const asSeen = (friend: Friend): Friend => {
      const { name, country } = rows.find(({ id }) => id === friend.id) ?? friend;
      return { ...friend, name, country };
    };
    if (!this.all.peek()?.some((friend) => asSeen(friend).name !== friend.name)) return;
    this.all.value = await this.store.change((all) => all.map(asSeen)).catch(() => this.all.peek());
  }
}

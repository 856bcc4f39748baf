import { signal } from '@preact/signals';
import { type Friend, type FriendStore, MOST_FOLLOWED } from '../../storage/friends.ts';

export { type Friend, MOST_FOLLOWED };

/** Whom this device follows. The server is never told. */
export class Friends {
  /** Null until they have been read. */
  readonly all = signal<Friend[] | null>(null);

  constructor(private readonly store: FriendStore) {}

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

  /** Keeps the names as the tables now show them. */
  async noteNames(rows: { id?: string; name: string; country: string }[]): Promise<void> {
    const asSeen = (friend: Friend): Friend => {
      const { name, country } = rows.find(({ id }) => id === friend.id) ?? friend;
      return { ...friend, name, country };
    };
    if (!this.all.peek()?.some((friend) => asSeen(friend).name !== friend.name)) return;
    this.all.value = await this.store.change((all) => all.map(asSeen)).catch(() => this.all.peek());
  }
}

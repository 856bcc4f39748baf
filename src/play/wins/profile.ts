import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { randomHex } from '../../protocol/tickets.ts';
import type { Player } from '../../protocol/wins.ts';
import { readLocal, writeLocal } from '../../storage/local.ts';
import {
  currentPlayer,
  ownerOf,
  playerOf,
  type Roster,
  withErasure,
  withName,
} from '../../storage/roster.ts';
import type { Failure } from '../../sync/api.ts';
import { assign } from '../../sync/delivery.ts';
import type { WinQueue } from '../../sync/queue.ts';

export { type NamedPlayer, playersNamed } from '../../storage/roster.ts';

const DRAFT_ITEM = 'name-draft';
const DraftSchema = v.partial(v.object({ name: v.string(), country: v.string() }));

interface Naming {
  /** A win that takes the name, whoever it stood under. */
  winId?: string;
  /** The name so far is another person's, who keeps it and its wins. */
  isSomeoneElse?: boolean;
}

/** Who is playing on this device, and the changes that they can make to that. */
export class Profile {
  /** Null until it has been read. */
  readonly roster = signal<Roster | null>(null);
  readonly player = computed(() => this.roster.value && currentPlayer(this.roster.value));
  /** A name that the server is yet to hear of, or times that it is yet to take off. */
  readonly hasChangeWaiting = computed(
    () => !!this.roster.value?.players.some(({ isWaiting }) => isWaiting),
  );

  /** `send` has the queue tried. */
  constructor(
    private readonly queue: WinQueue,
    private readonly send: () => void,
  ) {}

  /** What was typed and not saved. It is not published, and it outlasts a reload. */
  get draft(): Partial<Player> {
    const stored = v.safeParse(DraftSchema, readLocal(DRAFT_ITEM));
    return stored.success ? stored.output : {};
  }

  set draft(draft: Partial<Player>) {
    writeLocal(DRAFT_ITEM, (draft.name ?? draft.country) === undefined ? null : draft);
  }

  async load(): Promise<void> {
    const roster = await this.queue.wins.roster.read();
    if (JSON.stringify(roster) !== JSON.stringify(this.roster.peek())) this.roster.value = roster;
  }

  /** Saves a name. A new player gets a key with it, and the wins that have no name. */
  async name(profile: Player, { winId, isSomeoneElse }: Naming = {}): Promise<void> {
    const { wins } = this.queue;
    const naming = { isSomeoneElse, spareKey: randomHex() };
    // If storage fails the edit is made again later, when someone else may be playing in another tab.
    const { current } = this.roster.peek() ?? (await wins.roster.read());
    const save = (roster: Roster): Roster => withName({ ...roster, current }, profile, naming);
    await this.change(() => wins.roster.changeAnyway(save), winId);
    this.draft = {};
  }

  /** Puts a win under whoever is playing. */
  takeOver(winId: string): Promise<void> {
    return this.change(async () => {}, winId);
  }

  /** Plays on as the owner of a key from another device. Null if that worked; it rejects if storage fails. */
  recover(key: string, isSomeoneElse: boolean): Promise<'not-found' | Failure | null> {
    return this.change(() => this.queue.players.recover(key, isSomeoneElse));
  }

  /** Takes a player's times off the leaderboards, and forgets their name. It rejects if storage fails. */
  takeOff(key: string): Promise<void> {
    const erase = (roster: Roster): Roster => {
      const player = playerOf(roster, key);
      return player ? withErasure(roster, player) : roster;
    };
    return this.change(() => this.queue.wins.roster.change(erase));
  }

  private async change<T>(work: () => Promise<T>, winId?: string): Promise<T> {
    const { wins } = this.queue;
    // A win that has just been made is the former player's.
    await wins.followRoster();
    const outcome = await work();
    const roster = await wins.roster.read();
    const player = currentPlayer(roster);
    if (player && winId) {
      await wins.change([winId], (delivery) =>
        ownerOf(delivery, roster) === player ? delivery : assign(delivery, player.key, true),
      );
    }
    await this.load();
    this.send();
    return outcome;
  }
}

import { signal } from '@preact/signals';
import {
  type Decision,
  type DecisionReply,
  type ListedName,
  type ListedWin,
  type Listing,
  mostSuspectFirst,
  type Queue,
} from '../protocol/operator.ts';
import { readLocal, writeLocal } from '../storage/local.ts';
import { ask, NotFound, type Problem } from './api.ts';
import { Comparisons } from './comparisons.ts';

const DECIDED_ITEM = 'operator-decisions';
const MOST_KEPT = 20;

export type Item = ListedWin | ListedName;

export const idOf = (item: Item): string => ('winId' in item ? item.winId : item.playerId);

/** A decision that stands, and can be undone. */
export interface Decided extends Required<DecisionReply> {
  /** Of the item on whose card it was made. */
  id: string;
  to: Decision['to'];
  /** Such as "Approved". */
  done: string;
  subject: string;
}

/** What is on screen. It changes only at a refresh, so that no card moves under a finger. */
interface Lists {
  waiting: Item[];
  leaders: Listing<ListedWin>;
}

/** The state of the operator's page. */
export class Desk {
  readonly comparisons = new Comparisons();
  readonly access = signal<'unknown' | 'signed-in' | 'signed-out'>('unknown');
  readonly lists = signal<Lists | null>(null);
  /** As it stands after the latest decision. */
  readonly queue = signal<Queue | null>(null);
  /** The latest first. They outlast a reload, as when a replay has pushed this tab out of memory. */
  readonly decided = signal((readLocal(DECIDED_ITEM) ?? []) as Decided[]);
  /** The ids of the items that wait for the server, with '' for the page as a whole. */
  readonly busy = signal<string[]>([]);
  /** What last went wrong, by the same ids. */
  readonly problems = signal<Record<string, string>>({});
  private latestRead = 0;

  /** `token` is from a link of `sign-in`. */
  async open(token: string): Promise<void> {
    const signingIn = token ? ask('operator/sign-in', { token }) : null;
    const problem = await signingIn?.then(
      () => null,
      (error: Problem) => error,
    );
    await this.refresh();
    // A link that is opened twice does no harm to the browser that it signed in.
    if (!problem || this.access.peek() === 'signed-in') return;
    const spent = 'That link has been used, or is over ten minutes old.';
    this.problems.value = { '': problem instanceof NotFound ? spent : problem.message };
  }

  refresh(): Promise<void> {
    this.problems.value = {};
    return this.attempt('', async () => {
      const [{ wins, names }, leaders] = await Promise.all([
        this.readQueue(),
        ask<Listing<ListedWin>>('operator/leaders'),
      ]);
      const inOrder = (items: ListedWin[]): ListedWin[] =>
        items.map((win) => this.comparisons.withFindings(win)).sort(mostSuspectFirst);
      this.lists.value = { waiting: [...inOrder(wins.items), ...names.items], leaders };
      this.access.value = 'signed-in';
    });
  }

  decide(made: Omit<Decided, keyof DecisionReply | 'to'>, decision: Decision): Promise<void> {
    return this.send(made.id, decision, (reply) => [
      { ...made, to: decision.to, ...(reply as Required<DecisionReply>) },
      ...this.decided.peek(),
    ]);
  }

  async undo(decided: Decided): Promise<void> {
    const others = (): Decided[] => this.decided.peek().filter((each) => each !== decided);
    await this.send(decided.id, decided.undo, others);
    const isUndone = !this.decided.peek().includes(decided);
    if (isUndone && !this.hasCard(decided.id)) await this.refresh();
  }

  hasCard(id: string): boolean {
    const { waiting = [], leaders } = this.lists.value ?? {};
    return [...waiting, ...(leaders?.items ?? [])].some((item) => idOf(item) === id);
  }

  signOut(): Promise<void> {
    return this.attempt('', async () => {
      await ask('operator/sign-out', {});
      this.close();
    });
  }

  private send(
    id: string,
    decision: Decision,
    standingAfter: (reply: DecisionReply) => Decided[],
  ): Promise<void> {
    return this.attempt(id, async () => {
      try {
        const decided = standingAfter(await ask<DecisionReply>('operator/decisions', decision));
        this.decided.value = decided;
        writeLocal(DECIDED_ITEM, decided.slice(0, MOST_KEPT));
      } finally {
        // One decision can settle other cards, and a refusal means that this one is out of date.
        await this.readQueue();
      }
    });
  }

  private async readQueue(): Promise<Queue> {
    const thisRead = ++this.latestRead;
    const queue = await ask<Queue>('operator/queue');
    if (thisRead === this.latestRead) this.queue.value = queue;
    return queue;
  }

  private async attempt(id: string, work: () => Promise<void>): Promise<void> {
    if (this.busy.peek().includes(id)) return;
    this.busy.value = [...this.busy.peek(), id];
    this.problems.value = { ...this.problems.peek(), [id]: '' };
    await work().catch((error: Problem) => {
      if (error instanceof NotFound) this.close();
      else this.problems.value = { ...this.problems.peek(), [id]: error.message };
    });
    this.busy.value = this.busy.peek().filter((each) => each !== id);
  }

  /** The decisions hold names, which a browser that is signed out must not keep. */
  private close(): void {
    this.access.value = 'signed-out';
    this.decided.value = [];
    writeLocal(DECIDED_ITEM, null);
  }
}

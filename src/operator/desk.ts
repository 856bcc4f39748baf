import { batch, signal } from '@preact/signals';
import {
  type Decision,
  type DecisionReply,
  type ListedName,
  type ListedWin,
  type Listing,
  mostSuspectFirst,
  type Queue,
  type Standings,
} from '../protocol/operator.ts';
import { readLocal, writeLocal } from '../storage/local.ts';
import { ask, NotFound, type Problem } from './api.ts';
import { Comparisons } from './comparisons.ts';

const DECIDED_ITEM = 'operator-decisions';
const MOST_KEPT = 20;

export type Item = ListedWin | ListedName;

export const isWin = (item: Item): item is ListedWin => 'winId' in item;
export const idOf = (item: Item): string => (isWin(item) ? item.winId : item.playerId);

/** A decision of this browser's, which can be undone unless the server objects. */
export interface Decided {
  /** When it was made, which also tells it from the others. */
  at: number;
  /** Of the item on whose card it was made. */
  id: string;
  /** Such as "You approved it". */
  done: string;
  subject: string;
  undo: Decision;
}

/** The cards on screen. They change only at a refresh, so that none moves under a finger. */
interface Lists {
  waiting: Item[];
  leaders: Listing<ListedWin>;
  readAt: number;
}

/** Another tab may have added to them. */
const readDecided = (): Decided[] => (readLocal(DECIDED_ITEM) ?? []) as Decided[];

/** The state of the operator's page. */
export class Desk {
  readonly comparisons = new Comparisons();
  readonly access = signal<'unknown' | 'signed-in' | 'signed-out'>('unknown');
  readonly lists = signal<Lists | null>(null);
  /** These two are as the server had them after the latest decision. */
  readonly queue = signal<Queue | null>(null);
  readonly standings = signal<Standings>({});
  /** The latest first. They outlast a reload, as when a replay has pushed this tab out of memory. */
  readonly decided = signal(readDecided());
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
      const [queue, leaders] = await Promise.all([
        ask<Queue>('operator/queue'),
        ask<Listing<ListedWin>>('operator/leaders'),
      ]);
      const wins = queue.wins.items.map((win) => this.comparisons.withFindings(win));
      const items = leaders.items.filter(({ winId }) => !wins.some((win) => win.winId === winId));
      this.latestRead++;
      batch(() => {
        this.lists.value = {
          waiting: [...wins.sort(mostSuspectFirst), ...queue.names.items],
          leaders: { items, total: leaders.total - leaders.items.length + items.length },
          readAt: Date.now(),
        };
        this.queue.value = queue;
        this.standings.value = {};
        this.decided.value = readDecided();
        this.access.value = 'signed-in';
      });
    });
  }

  /** Whether it was made on a card that is still on screen. */
  isOnCard({ at }: Decided): boolean {
    return at >= (this.lists.value?.readAt ?? 0);
  }

  decide(
    { id, subject }: Pick<Decided, 'id' | 'subject'>,
    decision: Decision,
    describe: (wins: number) => string,
  ): Promise<void> {
    return this.send(id, decision, ({ wins, undo }) => {
      const made = { at: Date.now(), id, subject, done: describe(wins), undo: undo as Decision };
      this.changeDecided((others) => [made, ...others]);
    });
  }

  async undo(decided: Decided): Promise<void> {
    await this.send(decided.id, decided.undo, () =>
      this.changeDecided((all) =>
        all.filter(({ at, id }) => at !== decided.at || id !== decided.id),
      ),
    );
    const isUndone = !this.decided.peek().includes(decided);
    if (isUndone && !this.isOnCard(decided)) await this.refresh();
  }

  signOut(): Promise<void> {
    return this.attempt('', async () => {
      await ask('operator/sign-out', {});
      this.close();
    });
  }

  private changeDecided(change: (decided: Decided[]) => Decided[]): void {
    this.decided.value = change(this.decided.peek());
    writeLocal(DECIDED_ITEM, change(readDecided()).slice(0, MOST_KEPT));
  }

  private send(
    id: string,
    decision: Decision,
    note: (reply: DecisionReply) => void,
  ): Promise<void> {
    return this.attempt(id, async () => {
      try {
        note(await ask<DecisionReply>('operator/decisions', decision));
      } finally {
        // One decision can settle other cards, and a refusal means that this one is out of date.
        await this.readStandings();
      }
    });
  }

  private async readStandings(): Promise<void> {
    const thisRead = ++this.latestRead;
    const { waiting = [], leaders } = this.lists.peek() ?? {};
    const winIds = [...waiting, ...(leaders?.items ?? [])].filter(isWin).map(idOf);
    const [queue, standings] = await Promise.all([
      ask<Queue>('operator/queue'),
      ask<Standings>('operator/standings', { winIds }),
    ]);
    if (thisRead !== this.latestRead) return;
    batch(() => {
      this.queue.value = queue;
      this.standings.value = standings;
    });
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

import { signal } from '@preact/signals';
import type { Failure } from '../../sync/api.ts';
import { awaitsOperator } from '../../sync/naming.ts';
import type { FirstSend, WinQueue } from '../../sync/queue.ts';
import type { TabChannel } from '../../sync/tabs.ts';
import type { Tickets } from '../../sync/tickets.ts';
import { idOf, type MyWins } from './my-wins.ts';
import type { Profile } from './profile.ts';

export type { Failure };

const FIRST_RETRY_MS = 2_000;
const LONGEST_RETRY_MS = 60_000;
/** With nothing waiting, the ticket is still refreshed this often, and disputed wins sent again. */
const IDLE_RETRY_MS = 15 * 60_000;
/** During a long drain the list is read again after this many wins, not after each. */
const REFRESH_EVERY = 10;
/** A ban can take thousands of one device's wins. */
const MOST_TO_ASK_ABOUT = 25;

interface Needs {
  queue: WinQueue;
  tickets: Tickets;
  tabs: TabChannel;
  myWins: MyWins;
  profile: Profile;
  /** Asks the browser to finish the job after the page has closed, where it can. */
  requestBackgroundSync(): void;
}

/** Decides when the queue of wins is tried, and keeps the screens and other tabs told. */
export class SyncScheduler {
  readonly holdsTicket = signal(false);
  /** How far the try under way has got; null between tries. */
  readonly progress = signal<{ done: number; total: number } | null>(null);
  /** Why the last try got no answer, if it got none. */
  readonly failure = signal<Failure | null>(null);
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retryMs = FIRST_RETRY_MS;
  /** The server has asked for a rest, which Background Sync would cut short. */
  private isResting = false;
  private latestTry = 0;
  /** It lasts until a try has had its answers, since a later try takes over from an earlier. */
  private isAsking = false;

  constructor(private readonly needs: Needs) {}

  /** Reads again what a try, another tab or the service worker may have changed. */
  async refresh(): Promise<void> {
    const { tickets, myWins, profile } = this.needs;
    const [holdsTicket] = await Promise.all([tickets.isKept(), myWins.refresh(), profile.load()]);
    this.holdsTicket.value = holdsTicket;
    // The check may have to fetch a game's rules, which no send should wait for.
    void myWins.checkRefusals();
  }

  async start(): Promise<void> {
    await this.refresh();
    const checked = this.needs.myWins.checkRefusals();
    await this.askAfterWins();
    await checked;
    if (this.needs.myWins.disputed.peek().size > 0) await this.syncNow();
  }

  /** Something has changed that may let a send through, so the backoff starts again. */
  syncNow(): Promise<void> {
    this.retryMs = FIRST_RETRY_MS;
    return this.trySync();
  }

  /** A try that also finds out what the operator has decided about held and removed wins. */
  askAfterWins(): Promise<void> {
    this.isAsking = true;
    return this.syncNow();
  }

  async sendNewWin(winId: string, first: FirstSend): Promise<void> {
    const { queue, myWins } = this.needs;
    const [answer] = await Promise.all([queue.send(winId, { first }), myWins.refresh()]);
    await this.announceChange();
    this.retryMs = FIRST_RETRY_MS;
    this.retryLater(answer?.kind === 'error' ? answer.retryAfterMs : 0);
  }

  /** For a page that may be closed while wins still wait. */
  handOver(): void {
    if (!this.isResting && this.hasWaiting()) this.needs.requestBackgroundSync();
  }

  async announceChange(): Promise<void> {
    this.needs.tabs.tell({ winsChanged: true });
    await this.refresh();
  }

  private async trySync(): Promise<void> {
    const { queue, myWins } = this.needs;
    const thisTry = ++this.latestTry;
    clearTimeout(this.timer);
    this.isResting = false;
    this.progress.value = { done: 0, total: myWins.waiting.peek().length };
    const outcome = await queue.sync({
      again: new Set([...myWins.disputed.peek(), ...(this.isAsking ? this.toAskAbout() : [])]),
      onProgress: (done, total) => {
        if (thisTry === this.latestTry) this.progress.value = { done, total };
        if (done % REFRESH_EVERY === 0 || done === total) void myWins.refresh();
      },
    });
    await this.announceChange();
    if (thisTry !== this.latestTry) return;
    this.failure.value = outcome.failure;
    this.isAsking &&= outcome.failure !== null;
    this.progress.value = null;
    this.retryLater(outcome.retryAfterMs);
  }

  /** Least tried first, so that each gets its turn. */
  private toAskAbout(): string[] {
    const undecided = this.needs.myWins.pending.peek().filter(awaitsOperator);
    return undecided
      .sort((a, b) => a.tries - b.tries)
      .slice(0, MOST_TO_ASK_ABOUT)
      .map(idOf);
  }

  private hasWaiting(): boolean {
    const { waiting, hasChangeWaiting } = this.needs.myWins;
    return waiting.peek().length > 0 || hasChangeWaiting.peek();
  }

  private retryLater(restMs: number): void {
    clearTimeout(this.timer);
    const hasWork = this.hasWaiting() || !this.holdsTicket.peek();
    const waitMs = Math.max(restMs, hasWork ? this.retryMs : IDLE_RETRY_MS);
    this.timer = setTimeout(() => void this.trySync(), waitMs);
    this.retryMs = hasWork ? Math.min(this.retryMs * 2, LONGEST_RETRY_MS) : FIRST_RETRY_MS;
    this.isResting = restMs > 0;
    this.handOver();
  }
}

import { signal } from '@preact/signals';
import type { Failure } from '../../sync/api.ts';
import { awaitsOperator } from '../../sync/naming.ts';
import {
  BRIEF_TRY_REQUESTS,
  type FirstSend,
  FULL_TRY_REQUESTS,
  restAfter,
  type WinQueue,
} from '../../sync/queue.ts';
import type { TabChannel } from '../../sync/tabs.ts';
import type { Tickets } from '../../sync/tickets.ts';
import { idOf, type MyWins } from './my-wins.ts';
import type { Profile } from './profile.ts';
import { RetryPlan } from './retry-plan.ts';

export type { Failure };

/** Chrome makes up to three tries each time that Background Sync is asked for. */
const BACKGROUND_REQUESTS = 3 * BRIEF_TRY_REQUESTS;
/** During a long drain the list is read again after this many wins, not after each. */
const REFRESH_EVERY = 10;
/** A ban can take thousands of one device's wins. */
const MOST_TO_ASK_ABOUT = 25;

/** `timed`: nothing has changed since the last try. `brief`: something has, but too often. */
type TryKind = 'full' | 'brief' | 'timed';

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
  /** Counts the tries after which a place on the tables is worth looking up again. */
  readonly answeredTries = signal(0);
  private readonly plan = new RetryPlan();
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The server has asked for a rest until then, which Background Sync would cut short. */
  private restsUntilMs = 0;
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

  /** For something that the player did. */
  syncNow(): Promise<void> {
    return this.trySync('full');
  }

  /** For coming to the front and reconnecting, which can happen all day. */
  resume(): Promise<void> {
    return this.trySync(this.plan.canAfford(FULL_TRY_REQUESTS) ? 'full' : 'brief');
  }

  /** A try that also finds out what the server has lost, and what the operator has decided. */
  askAfterWins(): Promise<void> {
    this.isAsking = true;
    return this.syncNow();
  }

  async sendNewWin(winId: string, first: FirstSend): Promise<void> {
    const { queue, myWins } = this.needs;
    const [answer] = await Promise.all([queue.send(winId, { first }), myWins.refresh()]);
    await this.announceChange();
    const gotThrough = answer?.kind === 'ok';
    if (!gotThrough) this.plan.spend(1);
    this.plan.restart();
    this.retryLater(restAfter(answer), gotThrough);
    this.handOver();
  }

  /** For a page that may be closed while wins still wait. Offline, the browser asks for nothing. */
  handOver(): void {
    if (!this.hasWaiting() || performance.now() < this.restsUntilMs) return;
    if (navigator.onLine !== false && !this.plan.canAfford(BACKGROUND_REQUESTS)) return;
    this.plan.spend(BACKGROUND_REQUESTS);
    this.needs.requestBackgroundSync();
  }

  async announceChange(): Promise<void> {
    this.needs.tabs.tell({ winsChanged: true });
    await this.refresh();
  }

  private async trySync(kind: TryKind): Promise<void> {
    const { queue, myWins } = this.needs;
    const thisTry = ++this.latestTry;
    const isTimed = kind === 'timed';
    clearTimeout(this.timer);
    if (!isTimed) this.plan.restart();
    this.restsUntilMs = 0;
    this.progress.value = { done: 0, total: myWins.waiting.peek().length };
    const again = [...myWins.disputed.peek(), ...(this.isAsking ? this.toAskAbout() : [])];
    const { failure, settled, wasted, retryAfterMs } = await queue.sync({
      again: new Set(isTimed ? [] : again),
      audits: this.isAsking && kind === 'full',
      isBrief: kind !== 'full',
      onProgress: (done, total) => {
        if (thisTry === this.latestTry) this.progress.value = { done, total };
        if (done % REFRESH_EVERY === 0 || done === total) void myWins.refresh();
      },
    });
    await this.announceChange();
    if (failure || this.hasWaiting()) this.plan.spend(wasted);
    if (thisTry !== this.latestTry) return;
    const isAnswered = !isTimed && !failure;
    this.failure.value = failure;
    this.isAsking &&= !(isAnswered && kind === 'full');
    this.progress.value = null;
    if (isAnswered || settled > 0) this.answeredTries.value++;
    this.retryLater(retryAfterMs, settled > 0);
    if (!isTimed) this.handOver();
  }

  /** Least tried first, so that each gets its turn. */
  private toAskAbout(): string[] {
    const undecided = this.needs.myWins.pending.peek().filter(awaitsOperator);
    return undecided
      .sort((a, b) => a.tries - b.tries)
      .slice(0, MOST_TO_ASK_ABOUT)
      .map(idOf);
  }

  hasWaiting(): boolean {
    const { waiting, hasChangeWaiting } = this.needs.myWins;
    return waiting.peek().length > 0 || hasChangeWaiting.peek();
  }

  /** A ticket that came and could not be kept is not worth asking for again. */
  private hasWork(): boolean {
    return this.hasWaiting() || (!this.holdsTicket.peek() && this.failure.peek() !== null);
  }

  /** With no work there is no timer, so an idle tab asks for nothing. */
  private retryLater(restMs: number, gotThrough: boolean): void {
    clearTimeout(this.timer);
    this.restsUntilMs = performance.now() + restMs;
    if (!this.hasWork()) return;
    // Another tab may have done the work meanwhile.
    const retry = (): void => void (this.hasWork() && this.trySync('timed'));
    this.timer = setTimeout(retry, Math.max(restMs, this.plan.nextWaitMs(gotThrough)));
  }
}

import { signal } from '@preact/signals';
import type { Answer, Failure } from '../../sync/api.ts';
import {
  BRIEF_TRY_REQUESTS,
  type FirstSend,
  FULL_TRY_REQUESTS,
  restAfter,
  type WinQueue,
} from '../../sync/queue.ts';
import type { Tickets } from '../../sync/tickets.ts';
import type { ListedWin } from '../../sync/wins.ts';
import type { Disputes } from './disputes.ts';
import { RetryPlan } from './retry-plan.ts';

export type { Failure };

/** Chrome makes up to three tries each time that Background Sync is asked for. */
const BACKGROUND_REQUESTS = 3 * BRIEF_TRY_REQUESTS;
/** `timed`: nothing has changed since the last try. `brief`: something has, but too often. */
type TryKind = 'full' | 'brief' | 'timed';

interface Needs {
  queue: WinQueue;
  tickets: Tickets;
  disputes: Disputes;
  /** Asks the browser to finish the job after the page has closed, where it can. */
  requestBackgroundSync(): void;
}

/** Decides when the queue of wins is tried. */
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
  /** How many wins and changes of a player waited, when last counted. */
  private waiting = 0;
  private toCheck: ListedWin[] = [];
  /** It lasts until a try has had its answers, since a later try takes over from an earlier. */
  private isAsking = false;

  constructor(private readonly needs: Needs) {}

  async start(): Promise<void> {
    const { disputes } = this.needs;
    await this.lookForTicket();
    await this.askAfterWins();
    await disputes.update();
    if (disputes.ids.peek().length > 0) await this.syncNow();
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

  /** Asks how a win on screen stands. One request serves all the rows of a list. */
  check(win: ListedWin): void {
    if (this.toCheck.push(win) > 1) return;
    setTimeout(() => void this.checkAll(this.toCheck.splice(0)));
  }

  private async checkAll(wins: ListedWin[]): Promise<void> {
    await this.needs.queue.check(wins);
    const before = this.waiting;
    this.waiting = await this.needs.queue.countWaiting();
    // What the server has lost is back in the queue, and an idle tab has no timer.
    if (before === 0 && this.waiting > 0) this.retryLater(0, true);
  }

  sendNewWin(id: string, first: FirstSend): Promise<void> {
    return this.sendAtOnce(this.needs.queue.send(id, { first }));
  }

  sendNewRun(id: string): Promise<void> {
    return this.sendAtOnce(this.needs.queue.sendRun(id));
  }

  private async sendAtOnce(sending: Promise<Answer<unknown> | null>): Promise<void> {
    const { queue, disputes } = this.needs;
    this.waiting++;
    const answer = await sending;
    this.waiting = await queue.countWaiting();
    void disputes.update();
    const gotThrough = answer?.kind === 'ok';
    if (!gotThrough) this.plan.spend(1);
    this.plan.restart();
    this.retryLater(restAfter(answer), gotThrough);
    this.handOver();
  }

  /** For a page that may be closed while wins still wait. Offline, the browser asks for nothing. */
  handOver(): void {
    if (this.waiting === 0 || performance.now() < this.restsUntilMs) return;
    if (navigator.onLine !== false && !this.plan.canAfford(BACKGROUND_REQUESTS)) return;
    this.plan.spend(BACKGROUND_REQUESTS);
    this.needs.requestBackgroundSync();
  }

  private async trySync(kind: TryKind): Promise<void> {
    const { queue, disputes } = this.needs;
    const thisTry = ++this.latestTry;
    const isTimed = kind === 'timed';
    clearTimeout(this.timer);
    if (!isTimed) this.plan.restart();
    this.restsUntilMs = 0;
    this.progress.value = { done: 0, total: 0 };
    // The page may be closed during the try.
    this.waiting = await queue.countWaiting();
    const { waiting, failure, settled, wasted, retryAfterMs } = await queue.sync({
      again: isTimed ? [] : disputes.ids.peek(),
      audits: this.isAsking && kind === 'full',
      isBrief: kind !== 'full',
      onTicket: () => void this.lookForTicket(),
      onProgress: (done, total) => {
        if (thisTry === this.latestTry) this.progress.value = { done, total };
      },
    });
    this.waiting = waiting;
    await this.lookForTicket();
    void disputes.update();
    if (failure || waiting > 0) this.plan.spend(wasted);
    if (thisTry !== this.latestTry) return;
    const isAnswered = !isTimed && !failure;
    this.failure.value = failure;
    this.isAsking &&= !(isAnswered && kind === 'full');
    this.progress.value = null;
    if (isAnswered || settled > 0) this.answeredTries.value++;
    this.retryLater(retryAfterMs, settled > 0);
    if (!isTimed) this.handOver();
  }

  private async lookForTicket(): Promise<void> {
    this.holdsTicket.value = await this.needs.tickets.isKept();
  }

  /** A ticket that came and could not be kept is not worth asking for again. */
  private hasWork(): boolean {
    return this.waiting > 0 || (!this.holdsTicket.peek() && this.failure.peek() !== null);
  }

  /** With no work there is no timer, so an idle tab asks for nothing. */
  private retryLater(restMs: number, gotThrough: boolean): void {
    clearTimeout(this.timer);
    this.restsUntilMs = performance.now() + restMs;
    if (!this.hasWork()) return;
    const retry = async (): Promise<void> => {
      // Another tab may have done the work meanwhile.
      this.waiting = await this.needs.queue.countWaiting();
      if (this.hasWork()) await this.trySync('timed');
    };
    this.timer = setTimeout(retry, Math.max(restMs, this.plan.nextWaitMs(gotThrough)));
  }
}

import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { MAX_TIME_MS } from '../../engine/limits.ts';
import type { Position } from '../../engine/position.ts';
import { countActions } from '../../engine/replay-words.ts';
import type { Rules } from '../../engine/rules.ts';
import { localDay, parseDate } from '../../protocol/periods.ts';
import { UNSENT } from '../../storage/deal.ts';
import type { Settings } from '../preferences/settings.ts';
import { type Clock, startClock } from './clock.ts';
import {
  clockNow,
  type Deal,
  isOpen,
  isRelaxed,
  isRun,
  isTimed,
  isWon,
  type Open,
} from './deals.ts';
import type { GameState } from './game-state.ts';

export interface GameNeeds {
  settings: Pick<Settings, 'current'>;
  isHidden(): boolean;
  save(deal: Deal): void;
}

/** `starting`: a race awaits its countdown. `frozen`: it has gone on, or ended, somewhere else. */
export type Status = 'starting' | 'playing' | 'paused' | 'won' | 'time-up' | 'frozen';

function statusOf(deal: Deal): Status {
  if (!isOpen(deal)) return 'won';
  if (!deal.outcome.isPaused) return 'playing';
  return isRelaxed(deal) ? 'paused' : 'starting';
}

/** Beyond this, the device's clock has jumped or the device has slept. */
const DRIFT_TOLERANCE_MS = 1_000;
/** The clock is saved this often between actions, so that a killed app cannot lose more. */
const HEARTBEAT_MS = 5_000;

/** A deal that is open or won, in play: its record, its position and its clock. `actions.ts` makes its moves. */
export class GameInPlay {
  readonly deal: Signal<Deal>;
  readonly state: Signal<GameState>;
  readonly status: Signal<Status>;
  /** Its win has been shown off, and is only looked at from now on. */
  isCelebrated: boolean;
  /** Whole seconds on the clock, as of the last `tick`. */
  readonly seconds = signal(0);
  readonly position: ReadonlySignal<Position> = computed(() => this.state.value.line.position);
  /** Apart from `deal`, which every move changes. */
  readonly mode: ReadonlySignal<Deal['mode']> = computed(() => this.deal.value.mode);
  /** It was dealt in place of a game that could not be read, and the player is yet to hear. */
  replacesDamage = false;
  /** False from `putAside` on, though its cards may show until the next deal comes. */
  isOnScreen = false;

  private readonly clock: Clock;
  private saved = { driftMs: 0, elapsedMs: 0 };

  constructor(
    private readonly needs: GameNeeds,
    readonly rules: Rules,
    deal: Deal,
    state: GameState,
  ) {
    this.isCelebrated = isWon(deal);
    this.deal = signal(deal);
    this.state = signal(state);
    this.status = signal(statusOf(deal));
    this.clock = startClock(isOpen(deal) ? clockNow(deal) : 0, needs.isHidden());
    this.stopOrRunClock();
  }

  get isRelaxed(): boolean {
    return isRelaxed(this.deal.peek());
  }

  get sendsSafeCardsHome(): boolean {
    return this.needs.settings.current.peek().autoHome;
  }

  /** It is being played in this tab, or waits to be. */
  get isUnderWay(): boolean {
    return ['starting', 'playing', 'paused'].includes(this.status.peek());
  }

  get takesActions(): boolean {
    return this.isOnScreen && this.status.peek() === 'playing';
  }

  /** The game clock, which stops at the winning action. */
  elapsedMs(): number {
    const deal = this.deal.peek();
    return isWon(deal) ? deal.outcome.timeMs : this.clock.elapsedMs();
  }

  /** Moves the shown clock on, and ends the game when its hour is up. */
  tick(): void {
    const elapsedMs = this.elapsedMs();
    const limitMs = isTimed(this.deal.peek()) ? MAX_TIME_MS : Infinity;
    this.seconds.value = Math.floor(Math.min(elapsedMs, limitMs) / 1000);
    if (this.status.peek() !== 'playing' || this.mode.peek().kind === 'untimed') return;

    const hasJumped = Math.abs(this.clock.driftMs() - this.saved.driftMs) > DRIFT_TOLERANCE_MS;
    if (hasJumped || elapsedMs > Math.min(limitMs, this.saved.elapsedMs + HEARTBEAT_MS))
      this.save();
    if (elapsedMs > limitMs) this.status.value = 'time-up';
  }

  setHidden(hidden: boolean): void {
    this.clock.setHidden(hidden);
    this.stopOrRunClock();
    if (this.isUnderWay) this.save();
    this.tick();
  }

  /** Only a relaxed game has a pause. */
  pause(): void {
    if (this.isRelaxed && this.status.peek() === 'playing') this.setPaused(true);
  }

  /** Ends a pause, or starts a race. */
  resume(): void {
    if (this.isUnderWay && this.status.peek() !== 'playing') this.setPaused(false);
  }

  /** Puts it on screen, and takes it from any other tab. */
  open(): void {
    this.isOnScreen = true;
    this.stopOrRunClock();
    this.changeOutcome(({ claims }) => ({ claims: claims + 1 }));
    this.save();
    this.tick();
  }

  /** The player has asked for another screen or deal. That stops moves, and a relaxed game's clock. */
  putAside(): void {
    if (!this.isOnScreen) return;
    if (this.isUnderWay) this.save();
    this.isOnScreen = false;
    this.stopOrRunClock();
  }

  freeze(): void {
    const status = this.status.peek();
    // Nothing can follow a run's time-up, in any tab.
    if (status === 'won' || (status === 'time-up' && isRun(this.deal.peek()))) return;
    this.status.value = 'frozen';
    this.stopOrRunClock();
  }

  change(change: Partial<Deal>): void {
    this.deal.value = { ...this.deal.peek(), ...change };
  }

  /** Reads the clock into the record, and saves that. */
  save(): void {
    if (!isOpen(this.deal.peek()) || this.status.peek() === 'frozen') return;
    batch(() => {
      this.readClock();
      this.needs.save(this.deal.peek());
    });
  }

  /** For the action that has just won it. */
  win(): void {
    this.readClock();
    const { words, times, mode, origin } = this.deal.peek();
    const [wonAt, timeMs] = [Date.now(), times.at(-1) ?? 0];
    const day = localDay(wonAt);
    // A game with no time limit can be won any number of days after it was dealt.
    const isLate =
      origin.kind === 'daily' && !isTimed({ mode }) && day > (parseDate(origin.date) ?? 0);
    this.change({
      outcome: { kind: 'won', timeMs, wonAt, day, moves: countActions(words).moves },
      delivery: mode.kind === 'ranked' ? UNSENT : null,
      ...(isLate && { origin: { ...origin, isForStreak: false } }),
    });
    this.status.value = 'won';
    this.tick();
    this.needs.save(this.deal.peek());
  }

  private changeOutcome(change: (outcome: Open['outcome']) => Partial<Open['outcome']>): void {
    const deal = this.deal.peek();
    if (isOpen(deal)) this.change({ outcome: { ...deal.outcome, ...change(deal.outcome) } });
  }

  private setPaused(isPaused: boolean): void {
    batch(() => {
      this.changeOutcome(() => ({ isPaused }));
      this.status.value = isPaused ? 'paused' : 'playing';
      this.stopOrRunClock();
      this.save();
      this.tick();
    });
  }

  private stopOrRunClock(): void {
    const isInPlay = this.takesActions && !this.needs.isHidden();
    this.clock.setStopped(this.isRelaxed ? !isInPlay : this.status.peek() === 'starting');
  }

  private readClock(): void {
    const [clock, driftMs] = [this.clock.reading(), this.clock.driftMs()];
    const { ticket } = this.deal.peek();
    this.saved = { driftMs, elapsedMs: clock.elapsedMs };
    this.changeOutcome(({ seenAt }) => ({
      clock,
      seenAt: this.isOnScreen ? clock.wallMs : seenAt,
    }));
    // The server's clock may no longer agree through no fault of the player's, so claim less.
    if (ticket?.fresh && Math.abs(driftMs) > DRIFT_TOLERANCE_MS) {
      this.change({ ticket: { ...ticket, fresh: false } });
    }
  }
}

import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { MAX_TIME_MS } from '../../engine/limits.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { GameStore } from '../../storage/games.ts';
import type { PracticeReason, Rival, SavedGame } from '../../storage/saved-game.ts';
import type { Settings } from '../preferences/settings.ts';
import { type Clock, elapsedSince, startClock } from './clock.ts';
import type { GameState } from './game-state.ts';
import type { StorageHealth } from './storage-health.ts';

export interface GameNeeds {
  gameStore: GameStore;
  storageHealth: StorageHealth;
  settings: Settings;
  isHidden(): boolean;
  /** Saves a game that has just been won, and its win. */
  recordWin(saved: SavedGame): Promise<void>;
}

/** `starting`: a race awaits its countdown. `frozen`: another tab has taken the game over. */
export type Status = 'starting' | 'playing' | 'paused' | 'won' | 'time-up' | 'frozen';

function statusOf({ won, paused, relaxed, words }: SavedGame): Status {
  if (won) return 'won';
  if (paused && relaxed) return 'paused';
  // An older build plays a race without clearing the mark.
  return paused && words.length === 0 ? 'starting' : 'playing';
}

/** Beyond this, the device's clock has jumped or the device has slept. */
const DRIFT_TOLERANCE_MS = 1_000;
/** The clock is saved this often between actions, so that a killed app cannot lose more. */
const HEARTBEAT_MS = 5_000;

/** One game in play: its log, its clock and its saving. `actions.ts` makes its moves. */
export class Game {
  readonly saved: Signal<SavedGame>;
  readonly state: Signal<GameState>;
  readonly status: Signal<Status>;
  /** Its win has been shown off, and is only looked at from now on. */
  isCelebrated: boolean;
  /** Whole seconds on the clock, as of the last `tick`. */
  readonly seconds = signal(0);
  readonly position: ReadonlySignal<Position> = computed(() => this.state.value.line.position);
  readonly practice: ReadonlySignal<PracticeReason | null> = computed(() => {
    const { standing } = this.saved.value;
    return typeof standing === 'string' ? standing : null;
  });
  /** It was dealt in place of a saved game that could not be read, and the player is yet to hear. */
  replacesDamage = false;
  private readonly clock: Clock;
  private savedDriftMs = 0;
  private isOnScreen = false;
  /** Until a save gets through, the slot's record is an older one and tells nothing of a takeover. */
  private holdsSlot = false;

  constructor(
    private readonly needs: GameNeeds,
    readonly rules: Rules,
    saved: SavedGame,
    state: GameState,
  ) {
    this.isCelebrated = saved.won;
    this.saved = signal(saved);
    this.state = signal(state);
    this.status = signal(statusOf(saved));
    const hasStood = saved.relaxed || this.status.peek() === 'starting';
    const startMs = hasStood ? saved.clock.elapsedMs : elapsedSince(saved.clock);
    this.clock = startClock(startMs, needs.isHidden());
    this.stopOrRunClock();
    this.tick();
  }

  get isRelaxed(): boolean {
    return !!this.saved.peek().relaxed;
  }

  get sendsSafeCardsHome(): boolean {
    return this.needs.settings.current.peek().autoHome;
  }

  /** It is being played in this tab, or waits to be. */
  get isUnderWay(): boolean {
    return ['starting', 'playing', 'paused'].includes(this.status.peek());
  }

  /** The game clock, which stops at the winning action. */
  elapsedMs(): number {
    const { won, times } = this.saved.peek();
    return won ? (times.at(-1) ?? 0) : this.clock.elapsedMs();
  }

  /** Moves the shown clock on, and ends the game when its hour is up. */
  tick(): void {
    const elapsedMs = this.elapsedMs();
    const isTimed = this.practice.peek() !== 'untimed';
    const limitMs = this.isRelaxed ? Infinity : MAX_TIME_MS;
    this.seconds.value = Math.floor(Math.min(elapsedMs, limitMs) / 1000);
    if (this.status.peek() !== 'playing' || !(isTimed || this.isRelaxed)) return;
    const hasJumped = Math.abs(this.clock.driftMs() - this.savedDriftMs) > DRIFT_TOLERANCE_MS;
    if (elapsedMs > limitMs) {
      this.saveClock();
      this.status.value = 'time-up';
    } else if (hasJumped || elapsedMs - this.saved.peek().clock.elapsedMs > HEARTBEAT_MS) {
      this.saveClock();
    }
  }

  setHidden(hidden: boolean): void {
    this.clock.setHidden(hidden);
    this.stopOrRunClock();
    if (this.isUnderWay) this.saveClock();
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

  /** The player has gone to another screen, which stops a relaxed game's clock. */
  putAside(): void {
    if (!this.isOnScreen) return;
    this.isOnScreen = false;
    this.stopOrRunClock();
    if (this.isRelaxed && this.status.peek() === 'playing') this.saveClock();
  }

  /** Keeps a race's rival with the game, so that it outlasts the network. */
  setRival(rival: Rival): void {
    this.change({ rival });
    if (this.isUnderWay) this.saveClock();
  }

  freeze(): void {
    if (this.status.peek() === 'won') return;
    this.status.value = 'frozen';
    if (this.isRelaxed) this.stopOrRunClock();
  }

  /** Takes the game's slot for this tab, as the game that a launch comes back to. */
  open(): void {
    this.isOnScreen = true;
    this.stopOrRunClock();
    this.change({ openedAt: Date.now() });
    this.save();
  }

  save(what?: 'move' | 'all'): void {
    this.readClock();
    const { gameStore, storageHealth } = this.needs;
    gameStore.save(this.saved.peek(), what).then(() => {
      this.holdsSlot = true;
      storageHealth.worked();
    }, storageHealth.failed);
  }

  change(change: Partial<SavedGame>): void {
    this.saved.value = { ...this.saved.peek(), ...change };
  }

  win(): void {
    this.readClock();
    this.status.value = 'won';
    this.tick();
    void this.needs.recordWin(this.saved.peek());
  }

  private setPaused(paused: boolean): void {
    batch(() => {
      this.change({ paused });
      this.status.value = paused ? 'paused' : 'playing';
      this.stopOrRunClock();
      this.seconds.value = Math.floor(this.elapsedMs() / 1000);
      this.save();
    });
  }

  private stopOrRunClock(): void {
    const status = this.status.peek();
    const isInPlay = status === 'playing' && this.isOnScreen && !this.needs.isHidden();
    this.clock.setStopped(this.isRelaxed ? !isInPlay : status === 'starting');
  }

  private readClock(): void {
    const driftMs = this.clock.driftMs();
    const { standing } = this.saved.peek();
    this.savedDriftMs = driftMs;
    this.change({ clock: this.clock.reading() });
    // The server's clock may no longer agree through no fault of the player's, so claim less.
    if (typeof standing === 'object' && Math.abs(driftMs) > DRIFT_TOLERANCE_MS) {
      this.change({ standing: { ...standing, fresh: false } });
    }
  }

  /** A tab that slept may have missed the news of a takeover, so this asks before it writes. */
  private saveClock(): void {
    if (!this.holdsSlot) {
      this.save();
      return;
    }
    this.readClock();
    const { gameStore, storageHealth } = this.needs;
    gameStore
      .saveIfOwned(this.saved.peek())
      .then((isOwned) => (isOwned ? storageHealth.worked() : this.freeze()), storageHealth.failed);
  }
}

import { batch, computed, signal } from '@preact/signals';
import type { Line } from '../../engine/log.ts';
import type { Position } from '../../engine/position.ts';

const TICK_MS = 40;

/** How many of a run's actions have been made by a time on its clock. */
export function actionsBy(times: readonly number[], clockMs: number): number {
  const next = times.findIndex((time) => time > clockMs);
  return next < 0 ? times.length : next;
}

/** Plays a finished game back. It starts paused on the deal. */
export class Playback {
  /** How many actions have been made, and the run's clock. Several actions can share one time. */
  readonly step = signal(0);
  readonly clockMs = signal(0);
  readonly speed = signal(1);
  readonly isPlaying = signal(false);
  readonly position = computed<Position>(() => (this.lines[this.step.value] as Line).position);
  readonly lines: readonly Line[];
  private readonly times: readonly number[];
  private timer: ReturnType<typeof setInterval> | undefined;

  /** `lines` has one entry more than `times`: the deal. */
  constructor(lines: readonly Line[], times: readonly number[]) {
    this.lines = lines;
    this.times = times;
  }

  /** Pauses after this many actions. */
  seek(step: number): void {
    const within = Math.max(0, Math.min(step, this.times.length));
    batch(() => {
      this.pause();
      this.step.value = within;
      this.clockMs.value = this.times[within - 1] ?? 0;
    });
  }

  pause(): void {
    clearInterval(this.timer);
    this.isPlaying.value = false;
  }

  toggle(): void {
    if (this.isPlaying.peek()) {
      this.pause();
      return;
    }
    if (this.step.peek() === this.times.length) this.seek(0);
    let lastMs = performance.now();
    this.isPlaying.value = true;
    this.timer = setInterval(() => {
      const nowMs = performance.now();
      this.advance((nowMs - lastMs) * this.speed.peek());
      lastMs = nowMs;
    }, TICK_MS);
  }

  private advance(byMs: number): void {
    this.clockMs.value += byMs;
    this.step.value = actionsBy(this.times, this.clockMs.peek());
    if (this.step.peek() === this.times.length) this.seek(this.times.length);
  }
}

/** The game clock and the device's clock, read together. */
export interface ClockReading {
  elapsedMs: number;
  wallMs: number;
}

export interface Clock {
  /** Whole milliseconds since the deal. Never less than the time before. */
  elapsedMs(): number;
  reading(): ClockReading;
  setHidden(hidden: boolean): void;
  setStopped(stopped: boolean): void;
  /** How far the device's clock has moved against the monotonic, through a change or a sleep. */
  driftMs(): number;
}

/** A device that corrects its time from the network steps back by less than this. */
const SET_BACK_TOLERANCE_MS = 1_000;

export function startClock(startMs: number, startsHidden: boolean): Clock {
  const mark = (elapsedMs: number) => ({
    elapsedMs,
    tickMs: performance.now(),
    wallMs: Date.now(),
  });
  const start = mark(startMs);
  let since = start;
  let isHidden = startsHidden;
  let isStopped = false;
  let highestMs = startMs;

  function exactMs(): number {
    if (isStopped) return since.elapsedMs;
    const monotonicMs = performance.now() - since.tickMs;
    // The monotonic clock stops while a device sleeps; the wall clock can be set back.
    const spellMs = isHidden ? Math.max(monotonicMs, Date.now() - since.wallMs) : monotonicMs;
    highestMs = Math.max(highestMs, since.elapsedMs + spellMs);
    return highestMs;
  }

  const elapsedMs = (): number => Math.floor(exactMs());

  return {
    elapsedMs,
    reading: () => ({ elapsedMs: elapsedMs(), wallMs: Date.now() }),
    setHidden(hidden) {
      since = mark(exactMs());
      isHidden = hidden;
    },
    setStopped(stopped) {
      since = mark(exactMs());
      isStopped = stopped;
    },
    driftMs: () => Date.now() - start.wallMs - (performance.now() - start.tickMs),
  };
}

/** The game clock now, for a game that was last open at `reading`. */
export function elapsedSince(reading: ClockReading): number {
  return reading.elapsedMs + Math.max(0, Date.now() - reading.wallMs);
}

export function wasSetBack(reading: ClockReading): boolean {
  return Date.now() < reading.wallMs - SET_BACK_TOLERANCE_MS;
}

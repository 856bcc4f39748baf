const twoDigits = (number: number): string => `${number}`.padStart(2, '0');

/** `m:ss`, as on the clock. */
export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** `m:ss.mmm`, as the tables rank it. */
export function formatTime(timeMs: number): string {
  return `${formatSeconds(Math.floor(timeMs / 1000))}.${`${timeMs % 1000}`.padStart(3, '0')}`;
}

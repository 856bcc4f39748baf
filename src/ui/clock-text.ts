const twoDigits = (number: number): string => `${number}`.padStart(2, '0');

/** `m:ss`, as on the clock. */
export function formatSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** `m:ss`, or `h:mm:ss` past the hour. */
export function formatDuration(timeMs: number): string {
  const seconds = Math.floor(timeMs / 1000);
  if (seconds <= 3600) return formatSeconds(seconds);
  return `${Math.floor(seconds / 3600)}:${formatSeconds(seconds % 3600).padStart(5, '0')}`;
}

import { formatSeconds } from '../protocol/minutes.ts';

/** `m:ss`, or `h:mm:ss` past the hour. */
export function formatDuration(timeMs: number): string {
  const seconds = Math.floor(timeMs / 1000);
  if (seconds <= 3600) return formatSeconds(seconds);
  return `${Math.floor(seconds / 3600)}:${formatSeconds(seconds % 3600).padStart(5, '0')}`;
}

/** `m:ss.mmm`, as the tables rank it. No table has a time past the hour. */
export function formatTime(timeMs: number): string {
  if (timeMs >= 3_601_000) return formatDuration(timeMs);
  return `${formatSeconds(Math.floor(timeMs / 1000))}.${`${timeMs % 1000}`.padStart(3, '0')}`;
}

/** A difference of times in seconds, to as many places as it takes to show. */
export function secondsApart(gapMs: number): number {
  const stepMs = gapMs >= 10_000 ? 1000 : gapMs >= 100 ? 100 : 1;
  return (Math.round(gapMs / stepMs) * stepMs) / 1000;
}

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

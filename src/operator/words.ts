import type { ListedWin } from '../protocol/operator.ts';
import { formatTime } from '../ui/format.ts';
import { ENGLISH } from '../ui/i18n/english.ts';
import { mentionGame } from '../ui/i18n/game-names.ts';
import type { Comparison } from './comparisons.ts';

const PERIODS = { 'all-time': 'of all time', week: 'of its week', day: 'of its day' };

export function describeWin({ game, date, timeMs }: ListedWin): string {
  return `${mentionGame(ENGLISH, game)}${date ? ` of ${date}` : ''} in ${formatTime(timeMs)}`;
}

export function describePlace({
  rank,
  period,
  isServerOnly,
}: NonNullable<ListedWin['place']>): string {
  return `#${rank} ${PERIODS[period]}${isServerOnly ? ', server-timed' : ''}`;
}

export function describeWait(sinceMs: number): string {
  const minutes = Math.max(0, Math.floor((Date.now() - sinceMs) / 60_000));
  if (minutes < 60) return `${minutes} min`;
  return minutes < 48 * 60
    ? `${Math.floor(minutes / 60)} h`
    : `${Math.floor(minutes / 1_440)} days`;
}

export function describeSize(bytes: number): string {
  if (bytes < 1e6) return `${Math.round(bytes / 1e3)} kB`;
  return bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(2)} GB`;
}

export function describeComparison(comparison: Comparison = 'waiting'): string {
  if (comparison === 'waiting') return 'Comparing it with the solver’s line…';
  if (comparison === 'failed') return 'It could not be compared. Refresh to try again.';
  const { likeness } = comparison;
  if (likeness === null) return 'The solver has no line to compare it with.';
  return `${Math.floor(100 * likeness)}% like the solver’s line`;
}

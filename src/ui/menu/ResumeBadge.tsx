import type { JSX } from 'preact';
import { elapsedSince } from '../../play/session/clock.ts';
import { isPlayable, type SavedGame } from '../../play/session/saved-games.ts';
import { formatSeconds } from '../format.ts';
import { useTicking } from '../parts/useTicking.ts';
import { useStrings } from '../services.ts';

/** Says that a game waits, and shows its clock, which is still running. */
export function ResumeBadge({ saved }: { saved: SavedGame }): JSX.Element {
  const { menu, play } = useStrings();
  const seconds = useTicking(() => Math.floor(elapsedSince(saved.clock) / 1000));
  if (!isPlayable(saved)) return <em class="badge over">{play.timeUp}</em>;
  return (
    <em class="badge">
      <span>{menu.resume}</span>{' '}
      {saved.standing !== 'untimed' && <span translate={false}>{formatSeconds(seconds)}</span>}
    </em>
  );
}

import type { JSX } from 'preact';
import { elapsedSince } from '../../play/session/clock.ts';
import { isPlayable, type SavedGame } from '../../play/session/saved-games.ts';
import { formatSeconds } from '../clock-text.ts';
import { useMenuStrings } from '../i18n/useMenuStrings.ts';
import { useTicking } from '../parts/useTicking.ts';

/** Says that a game waits, and shows its clock, which is still running. */
export function ResumeBadge({ saved }: { saved: SavedGame }): JSX.Element {
  const { menu, play } = useMenuStrings();
  const seconds = useTicking(() => Math.floor(elapsedSince(saved.clock) / 1000));
  if (!isPlayable(saved)) return <em class="badge over">{play.timeUp}</em>;
  return (
    <em class="badge">
      <span>{menu.resume}</span>{' '}
      {saved.standing !== 'untimed' && <span translate={false}>{formatSeconds(seconds)}</span>}
    </em>
  );
}

import type { JSX } from 'preact';
import {
  hasBegun,
  isInMainSlot,
  overdueMs,
  type SavedGame,
} from '../../play/session/saved-games.ts';
import { resumePath } from '../navigation/paths.ts';
import { parseRace } from '../navigation/routes.ts';
import { DealName } from '../parts/DealName.tsx';
import { useStrings } from '../services.ts';
import { ResumeBadge } from './ResumeBadge.tsx';

/** A game whose time is up can be played on untimed, and is offered for this long. */
const OFFERED_OVERDUE_MS = 86_400_000;

/** The games that no tile opens: chosen deals, those across the relaxed switch, and those out of time. */
export function OtherGamesBegun({ games: all }: { games: SavedGame[] }): JSX.Element | null {
  const { games, menu, play } = useStrings();
  const begun = all.filter((saved) => hasBegun(saved) && overdueMs(saved) < OFFERED_OVERDUE_MS);
  if (begun.length === 0) return null;
  return (
    <ul class="begun" aria-label={menu.begun}>
      {begun.map((saved) => (
        <li key={saved.slot}>
          <a href={resumePath(saved)}>
            <span>
              <strong>{games[saved.game][0]}</strong> {games[saved.game][1]}
              {saved.relaxed && ` · ${play.relaxed}`}
              {saved.daily && ` · ${play.daily}`}
              {parseRace(saved.query ?? '') && ` · ${play.race}`}{' '}
              {!isInMainSlot(saved) && <DealName deal={saved} />}
            </span>{' '}
            <ResumeBadge saved={saved} />
          </a>
        </li>
      ))}
    </ul>
  );
}

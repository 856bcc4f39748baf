import type { JSX } from 'preact';
import { isRelaxed, type Open, overdueMs, type Summary } from '../../play/session/deals.ts';
import { resumePath } from '../navigation/paths.ts';
import { DealName } from '../parts/DealName.tsx';
import { GameName } from '../parts/GameName.tsx';
import { useStrings } from '../services.ts';
import { ResumeBadge } from './ResumeBadge.tsx';

/** A game whose time is up can be played on untimed, and is offered for this long. */
const OFFERED_OVERDUE_MS = 86_400_000;

/** The games that no tile opens: relatives, chosen deals, and those across the relaxed switch. */
export function OtherGamesBegun({ deals }: { deals: Open<Summary>[] }): JSX.Element | null {
  const { menu, play } = useStrings();
  const begun = deals.filter((deal) => deal.isBegun && overdueMs(deal) < OFFERED_OVERDUE_MS);
  if (begun.length === 0) return null;
  return (
    <ul class="begun" aria-label={menu.begun}>
      {begun.map((deal) => (
        <li key={deal.id}>
          <a href={resumePath(deal)}>
            <span>
              <GameName game={deal.game} />
              {isRelaxed(deal) && ` · ${play.relaxed}`}
              {deal.origin.kind === 'daily' && ` · ${play.daily}`}
              {deal.origin.kind === 'race' && ` · ${play.race}`}{' '}
              {deal.origin.kind !== 'new' && <DealName deal={deal} />}
            </span>{' '}
            <ResumeBadge deal={deal} />
          </a>
        </li>
      ))}
    </ul>
  );
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { statisticsByGame } from '../../play/records/statistics.ts';
import type { Summary } from '../../play/session/deals.ts';
import { formatTime } from '../format.ts';
import { pathOf } from '../navigation/paths.ts';
import { GameName } from '../parts/GameName.tsx';
import { useServices, useStrings } from '../services.ts';

/** A line for each game that has been played, which narrows the page to it. */
export function ByGame({ deals }: { deals: Summary[] }): JSX.Element | null {
  const { relaxed } = useServices().settings.current.value;
  const { stats, daily } = useStrings();
  const games = useMemo(() => statisticsByGame(deals), [deals]);
  if (games.length === 0) return null;
  return (
    <details class="section">
      <summary>{stats.byGame}</summary>
      <ul class="win-list">
        {games.map(([game, { wins, begun, bestMs }]) => (
          <li key={game}>
            <a
              class="whole-row"
              href={pathOf({ screen: 'stats', game })}
              data-replace
              onClick={() => scrollTo(0, 0)}
            >
              <GameName game={game} /> <small>{daily.wonOf(wins, begun)}</small>
            </a>
            {!relaxed && bestMs !== null && <span class="time">{formatTime(bestMs)}</span>}
          </li>
        ))}
      </ul>
    </details>
  );
}

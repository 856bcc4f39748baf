import type { JSX } from 'preact';
import { DAILY_GAMES } from '../../play/records/daily-record.ts';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { useStrings } from '../services.ts';
import { Streak } from './Streak.tsx';
import { useDailyRecord } from './useDailyRecord.ts';

/** How today stands, at a glance. */
export function TodayLink(): JSX.Element {
  const { nav, daily } = useStrings();
  const { today, record } = useDailyRecord();
  const won = DAILY_GAMES.filter((game) => record?.won.get(today)?.has(game)).length;
  return (
    <a class="today-link" href="/today">
      <strong>{nav.tabs.today}</strong>{' '}
      <span class="dots" role="img" aria-label={daily.wonOf(won, DAILY_GAMES.length)}>
        {DAILY_GAMES.map((game, at) => (
          <i key={game} class={at < won ? 'won' : undefined} />
        ))}
      </span>{' '}
      <Streak />
      <Icon path={ICONS.onward} />
    </a>
  );
}

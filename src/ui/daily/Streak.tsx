import type { JSX } from 'preact';
import { Icon } from '../parts/Icon.tsx';
import { Text } from '../parts/Text.tsx';
import { useStrings } from '../services.ts';
import { useDailyRecord } from './useDailyRecord.ts';

const FLAME_ICON = 'M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5 0 2 1 3 2 3 0-4 0-7 2-10';

/** With `showsNone`, it is there before a streak has begun too. */
export function Streak({ showsNone }: { showsNone?: boolean }): JSX.Element | null {
  const { daily } = useStrings();
  const days = useDailyRecord().record?.streaks.current;
  if (days === undefined || (days === 0 && !showsNone)) return null;
  return (
    <span class={days > 0 ? 'streak' : 'streak none'} data-streak={days}>
      <Icon path={FLAME_ICON} />
      <Text>{days > 0 ? daily.streak(days) : daily.noStreak}</Text>
    </span>
  );
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  type AchievementName,
  achievementsOf,
  TIERS,
  type Tier,
  trophiesOf,
} from '../../play/records/trophies.ts';
import { Cup } from '../daily/Cup.tsx';
import { useDailyRecord } from '../daily/useDailyRecord.ts';
import { useFormats } from '../i18n/formats.ts';
import { Icon } from '../parts/Icon.tsx';
import { useServices, useStrings } from '../services.ts';

const MEDAL_ICONS: Record<AchievementName, string> = {
  firstWin: 'm12 3 2.7 6 6.3.6-4.8 4.3 1.5 6.4L12 17l-5.7 3.3 1.5-6.4L3 9.6 9.3 9z',
  noUndo: 'M4 12h16m-6-6 6 6-6 6',
  hardDeal: 'm2 20 7-14 4 7 3-4 6 11z',
  fourSuits: 'M12 3v18M3 12h18M5 5l14 14M19 5 5 19M12 7l4 1 1 4-1 4-4 1-4-1-1-4 1-4z',
  inARow: 'M5 5v14M10 5v14M14 5v14M19 5v14M2 16l20-8',
  fullDay:
    'M12 8a4 4 0 1 0 .01 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M19 5l-1 1M6 18l-1 1',
  week: 'M4 6h16v14H4zM8 3v4m8-4v4M9 11h6l-4 6',
  families: 'M12 3a9 9 0 1 0 .01 0M16 8l-2 6-6 2 2-6z',
  hundred: 'M4 18 3 7l5 4 4-7 4 7 5-4-1 11z',
};

export function Trophies(): JSX.Element | null {
  const deals = useServices().records.deals.value;
  const { trophies: words } = useStrings();
  const formats = useFormats();
  const { record } = useDailyRecord();
  const earned = useMemo(
    () =>
      deals &&
      record && { trophies: trophiesOf(record), achievements: achievementsOf(deals, record) },
    [record],
  );
  if (!earned) return null;
  return (
    <section class="panel">
      <h2>{words.title}</h2>
      {earned.trophies.length === 0 ? (
        <div class="trophy">
          <Cup />
          <p class="note">{words.means(TIERS.bronze)}</p>
        </div>
      ) : (
        <ul class="shelf">
          {earned.trophies.map(({ month, tier }) => (
            <li key={month} data-trophy={tier}>
              <Cup tier={tier} />
              {formats.day(month, { month: 'short', year: 'numeric' })}{' '}
              <small>{words.tiers[tier as Tier]}</small>
            </li>
          ))}
        </ul>
      )}
      <ul class="shelf">
        {earned.achievements.map(({ name, have, need }) => (
          <li key={name} data-achievement={name} class={have === need ? 'earned' : 'unearned'}>
            <span class="medal" role="img" aria-label={have === need ? words.earned : words.notYet}>
              <Icon path={MEDAL_ICONS[name]} />
            </span>
            {words.achievements[name]}{' '}
            {have > 0 && have < need && (
              <small dir="ltr">{`${formats.number(have)}/${formats.number(need)}`}</small>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

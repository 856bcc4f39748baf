import type { JSX } from 'preact';
import { CHOICES, type WantedDeals } from '../../play/preferences/settings.ts';
import { useServices, useStrings } from '../services.ts';

/** Any, Winnable, Easy or Hard: what New deal deals. */
export function DealChoice(): JSX.Element {
  const { settings, dealer, recentGames } = useServices();
  const { menu, play } = useStrings();

  function choose(wanted: WantedDeals | null): void {
    settings.change({ winnableOnly: wanted !== null, wantedDeals: wanted ?? 'winnable' });
    if (wanted) void dealer.prepareWinnable(recentGames.last);
  }

  return (
    <div class="new-deals" role="radiogroup" aria-labelledby="new-deals">
      <span id="new-deals">{menu.deals}</span>
      <div class="deal-choice">
        {[null, ...CHOICES.wantedDeals].map((option) => (
          <label key={option}>
            <input
              type="radio"
              name="wantedDeals"
              value={option ?? 'any'}
              checked={settings.wantedDeals === option}
              onChange={() => choose(option)}
            />
            <span>{option ? play[option] : menu.anyDeal}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

import type { JSX } from 'preact';
import { useServices, useStrings } from '../services.ts';

/** Shown between games, and not while a reload would lose a win that is only in memory. */
export function UpdateOffer({ isAside }: { isAside?: boolean }): JSX.Element | null {
  const { installation, records } = useServices();
  const { update } = useStrings();
  const apply = installation.applyUpdate.value;
  if (!apply || records.isAtRisk.value) return null;
  return (
    <p class="banner" role="status">
      {update.ready}
      <button type="button" class={isAside ? 'button' : 'button primary'} onClick={apply}>
        {update.apply}
      </button>
    </p>
  );
}

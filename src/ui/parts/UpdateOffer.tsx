import type { JSX } from 'preact';
import { useMenuStrings } from '../i18n/useMenuStrings.ts';
import { useLazyServices } from '../services.ts';

/** Shown between games, and not while a reload would lose a win that is only in memory. */
export function UpdateOffer({ isAside }: { isAside?: boolean }): JSX.Element | null {
  const { installation, myWins } = useLazyServices();
  const { update } = useMenuStrings();
  const apply = installation.applyUpdate.value;
  if (!apply || myWins.isAtRisk.value) return null;
  return (
    <p class="banner" role="status">
      {update.ready}
      <button type="button" class={isAside ? 'button' : 'button primary'} onClick={apply}>
        {update.apply}
      </button>
    </p>
  );
}

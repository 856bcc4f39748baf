import type { JSX } from 'preact';
import { useServices, useStrings } from '../services.ts';

/** Applies a new version. Null with none, and while a reload would lose a win that is only in memory. */
export function useUpdate(): (() => void) | null {
  const { installation, records } = useServices();
  return records.isAtRisk.value ? null : installation.applyUpdate.value;
}

/** Shown between games. */
export function UpdateOffer(): JSX.Element | null {
  const { update } = useStrings();
  const apply = useUpdate();
  if (!apply) return null;
  return (
    <p class="banner" role="status">
      {update.ready}
      <button type="button" class="button" onClick={apply}>
        {update.apply}
      </button>
    </p>
  );
}

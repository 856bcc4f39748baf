import type { JSX } from 'preact';
import type { Controls } from '../game/useControls.ts';
import { useStrings } from '../services.ts';

/** It `isAside` where something else is the next thing to do. */
export function NextDeal({
  newDeal,
  isAside,
  label,
}: Pick<Controls, 'newDeal'> & { isAside?: boolean; label?: string }): JSX.Element {
  const { result } = useStrings();
  return (
    <button
      type="button"
      class={isAside ? 'button' : 'button primary'}
      data-action="new-deal"
      data-once
      onClick={newDeal.press}
    >
      {label ?? result.nextDeal}
    </button>
  );
}

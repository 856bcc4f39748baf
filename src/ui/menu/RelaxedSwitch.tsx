import type { JSX } from 'preact';
import { Toggle } from '../parts/Toggle.tsx';
import { useServices, useStrings } from '../services.ts';

/** Whether new deals are relaxed. A game in progress stays as it was dealt. */
export function RelaxedSwitch(): JSX.Element {
  const { settings } = useServices();
  const { play } = useStrings();
  return (
    <Toggle
      name="relaxed"
      isOn={settings.current.value.relaxed}
      onChange={(relaxed) => settings.change({ relaxed })}
    >
      {play.relaxed}
    </Toggle>
  );
}

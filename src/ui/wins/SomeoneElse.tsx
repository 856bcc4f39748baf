import type { JSX } from 'preact';
import { isolate } from '../format.ts';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';

interface Props {
  isOn: boolean;
  onChange(isOn: boolean): void;
}

/** On a shared device: the wins so far are another person's, and stay theirs. */
export function SomeoneElse({ isOn, onChange }: Props): JSX.Element {
  const { form } = useStrings();
  return (
    <label class="someone-else">
      <input
        type="checkbox"
        name="someone-else"
        checked={isOn}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {form.someoneElse}
    </label>
  );
}

/** Says that a code or a file merges its player with the present one, and offers not to. */
export function MergeChoice(props: Props): JSX.Element | null {
  const name = useServices().profile.player.value?.profile.name;
  const { form, owner } = useStrings();
  if (!name) return null;
  return (
    <>
      <SomeoneElse {...props} />
      <p class="note" aria-live="polite">
        <Text>{(props.isOn ? form.ownerStays : owner.merges)(isolate(name))}</Text>
      </p>
    </>
  );
}

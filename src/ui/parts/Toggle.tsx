import type { ComponentChildren, JSX } from 'preact';

interface Props {
  name: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  children: ComponentChildren;
}

export function Toggle({ name, isOn, onChange, children }: Props): JSX.Element {
  return (
    <label class="toggle">
      <span>{children}</span>
      <input
        type="checkbox"
        name={name}
        checked={isOn}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

// A choice of one among a few, side by side.
import type { JSX } from 'preact';

interface RadioProps<Value> {
  name: string;
  label: string;
  options: readonly Value[];
  chosen: Value;
  labelOf(option: Value): string | undefined;
  onChoose(option: Value): void;
}

export function Radios<Value extends string>(props: RadioProps<Value>): JSX.Element {
  const { name, label, options, chosen, labelOf, onChoose } = props;
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option} class={option === chosen ? 'chosen' : undefined}>
          <input
            type="radio"
            name={name}
            value={option}
            checked={option === chosen}
            onChange={() => onChoose(option)}
          />
          {labelOf(option)}
        </label>
      ))}
    </div>
  );
}

interface View {
  label: string;
  path: string;
  isCurrent: boolean;
}

/** Views of one screen, which Back does not go through. */
export function Views({ views, onChoose }: { views: View[]; onChoose?(): void }): JSX.Element {
  return (
    <div class="segments">
      {views.map(({ label, path, isCurrent }) => (
        <a
          key={label}
          href={path}
          class={isCurrent ? 'chosen' : undefined}
          aria-current={isCurrent ? 'page' : undefined}
          data-replace
          onClick={onChoose}
        >
          {label}
        </a>
      ))}
    </div>
  );
}

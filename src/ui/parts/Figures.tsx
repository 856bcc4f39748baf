import type { JSX } from 'preact';
import { useFormats } from '../i18n/formats.ts';

export type Figure = [label: string, value: string | number];

/** A dash stands for a figure that is yet to be read, or that there is none of. */
export function shown(value: number | null | undefined, format: (value: number) => string): string {
  return value === null || value === undefined ? '–' : format(value);
}

/** A few side by side, or `inRows` for more of them, with longer labels. */
export function Figures({ figures, inRows }: { figures: Figure[]; inRows?: boolean }): JSX.Element {
  const formats = useFormats();
  return (
    <dl class={inRows ? 'figure-rows' : 'figures'}>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd translate={false}>{typeof value === 'number' ? formats.number(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}

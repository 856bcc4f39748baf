import type { JSX } from 'preact';
import type { Tier } from '../../play/records/trophies.ts';

/** A phan, the footed bowl in which honours are offered, with a lotus bud. With no tier it is an outline. */
export function Cup({ tier }: { tier?: Tier }): JSX.Element {
  return (
    <svg class={`cup ${tier ?? 'unwon'}`} viewBox="0 0 48 56" aria-hidden="true">
      <path d="M24 2c2 6 9 9 9 16 0 3-2 6-4 7H19c-2-1-4-4-4-7 0-7 7-10 9-16z" />
      <path d="M5 21q5 1 8 5 2-4 5-5 4 2 6 5 2-3 6-5 3 1 5 5 3-4 8-5c-1 11-7 16-15 17H20C12 37 6 32 5 21z" />
      <path d="M21 38h6c0 7 3 10 9 12v4H12v-4c6-2 9-5 9-12z" />
      <path class="engraving" d="M24 9v12M12 31q12 5 24 0M14 50h20" />
    </svg>
  );
}

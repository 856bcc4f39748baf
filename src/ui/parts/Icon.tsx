import type { JSX } from 'preact';

/** Those that a game needs, or that several screens share. Each is a stroke on a 24 grid. */
export const ICONS = {
  undo: 'M8 5 3 10l5 5M3 10h12a5 5 0 0 1 0 10h-4',
  redo: 'm16 5 5 5-5 5M21 10H9a5 5 0 0 0 0 10h4',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  deal: 'M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2M12 9v6M9 12h6',
  giveUp: 'M6 21V4h12l-3 4 3 4H6',
  finish: 'm5 12 7-7 7 7M5 19l7-7 7 7',
  unfold: 'm7 10 5 5 5-5',
  onward: 'm10 6 6 6-6 6',
  tick: 'm5 12 5 5 9-10',
  back: 'm14 5-7 7 7 7',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
};

export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

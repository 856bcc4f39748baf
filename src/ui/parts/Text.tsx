import type { JSX } from 'preact';

/**
 * For words that change in place. A page translator swaps text nodes for its own, and Preact would
 * go on writing to the old ones, so new words get a new element.
 */
export function Text({ children }: { children: string }): JSX.Element {
  return <span key={children}>{children}</span>;
}

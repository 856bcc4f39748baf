import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { afterPaint } from '../paint.ts';

/** Follows a signal a frame behind, for what should not hold up the frame that shows a move. */
export function useTrailing<T>(source: ReadonlySignal<T>): ReadonlySignal<T> {
  const trailing = useSignal(source.peek());
  const catchUp = (): void => {
    trailing.value = source.peek();
  };
  useLayoutEffect(() => source.subscribe(() => afterPaint(catchUp)), [source]);
  return trailing;
}

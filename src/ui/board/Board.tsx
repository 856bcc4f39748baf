import { effect, type ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Position } from '../../engine/position.ts';
import { useServices } from '../services.ts';
import { flyDeal } from './journeys.ts';
import type { BoardView } from './view.ts';

interface Props {
  view: BoardView;
  position: ReadonlySignal<Position>;
  /** Whether the cards fly in when the board first shows. */
  deals?: boolean;
  /** Controls that lie on the board. */
  children?: ComponentChildren;
}

/** Holds a `BoardView` in the page and keeps it fitted to its room and true to `position`. */
export function Board({ view, position, deals = false, children }: Props): JSX.Element {
  const { settings, language } = useServices();
  const holder = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const { root } = view;
    holder.current?.prepend(root);
    holder.current?.addEventListener('contextmenu', (event) => event.preventDefault());
    const sizeNow = (): string => `${root.clientWidth}×${root.clientHeight}`;
    let size = '';
    const arrange = (): void => {
      size = sizeNow();
      view.arrange(settings.current.value);
    };
    const stopArranging = effect(() => {
      root.setAttribute('aria-label', language.strings.value.play.board);
      arrange();
    });
    const stopShowing = effect(() => view.show(position.value));
    const observer = new ResizeObserver(() => size === sizeNow() || arrange());
    observer.observe(root);
    if (deals) flyDeal(view);
    return () => {
      observer.disconnect();
      stopArranging();
      stopShowing();
      root.remove();
    };
  }, [view]);

  return (
    <div class="board-holder" ref={holder}>
      {children}
    </div>
  );
}

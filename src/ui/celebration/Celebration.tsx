import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { BoardController } from '../board/controller.ts';
import { prefersStillness } from '../board/motion.ts';
import { useServices } from '../services.ts';
import { fan, perform, ring } from './dances.ts';
import { Floats } from './Floats.tsx';
import { onSkip } from './skip.ts';

/** How long the win is left in view. With reduced motion there is only a picture to look at. */
const SEEN_MS = { moving: 1_900, still: 1_100 };
const DANCES = { fan, ring };

interface Props {
  controller: BoardController;
  /** The result card. */
  children: ComponentChildren;
}

/** Shows a win off once, and then lets the result card in. The celebration goes on behind it. */
export function Celebration({ controller: { game, view }, children }: Props): JSX.Element {
  const { celebrations, sound } = useServices();
  const [kind] = useState(() => (game.isCelebrated ? null : celebrations.next(prefersStillness())));
  const [isSeen, setSeen] = useState(kind === null);
  const isDance = kind === 'fan' || kind === 'ring';

  useLayoutEffect(() => {
    game.isCelebrated = true;
    if (kind) sound.play('win');
    return isDance ? perform(DANCES[kind], view) : undefined;
  }, []);

  useLayoutEffect(() => {
    if (isSeen) return undefined;
    const letIn = (): void => setSeen(true);
    const timer = setTimeout(letIn, prefersStillness() ? SEEN_MS.still : SEEN_MS.moving);
    const stopListening = onSkip(letIn);
    return () => {
      clearTimeout(timer);
      stopListening();
    };
  }, [isSeen]);

  return (
    <>
      {kind && !isDance && <Floats kind={kind} />}
      {isSeen && children}
    </>
  );
}

import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Controls } from '../game/useControls.ts';
import { useTrailing } from '../game/useTrailing.ts';
import { pathOf } from '../navigation/paths.ts';
import { Strip, StripButton } from '../parts/Strip.tsx';
import { useServices, useStrings } from '../services.ts';

/** The question waits for a pause, so that quick play does not ask it at every move. */
const PAUSE_MS = 500;

interface Props extends Controls {
  onCoach: () => void;
}

/** Says so when the visible cards leave nothing to do. It costs the game nothing. */
export function StuckStrip({ controller, onCoach, newDeal }: Props): JSX.Element | null {
  const { notices, router, hintClient } = useServices();
  const { coach, play, review } = useStrings();
  const isStuck = useSignal(false);
  /** Closed, it stays away until there has been something to do again. */
  const wasClosed = useRef(false);
  const shown = useTrailing(controller.game.position);

  useSignalEffect(() => {
    const position = shown.value;
    let isCurrent = true;
    async function check(): Promise<void> {
      const { game } = controller.game.deal.peek();
      const answer = await hintClient.ask({ game, position, nth: null });
      if (!isCurrent || position !== controller.game.position.peek()) return;
      if (answer?.kind !== 'lost') wasClosed.current = false;
      else if (!wasClosed.current) {
        isStuck.value = true;
        notices.announce(coach.stuck);
      }
    }
    const timer = setTimeout(check, PAUSE_MS);
    return () => {
      isCurrent = false;
      isStuck.value = false;
      clearTimeout(timer);
    };
  });

  const close = (): void => {
    wasClosed.current = true;
    isStuck.value = false;
  };
  if (!isStuck.value) return null;
  return (
    <Strip label={coach.stuck} message={coach.stuck} onClose={close}>
      <StripButton label={play.undo} onPress={() => controller.undo()} />
      <StripButton label={play.coach} onPress={onCoach} />
      <StripButton
        label={review.title}
        onPress={() => router.go(pathOf({ screen: 'review', id: controller.game.deal.peek().id }))}
      />
      <StripButton
        label={newDeal.isConfirming.value ? play.confirmNewDeal : play.newDeal}
        once
        onPress={newDeal.press}
      />
    </Strip>
  );
}

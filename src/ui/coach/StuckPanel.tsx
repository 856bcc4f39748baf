import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Thinker } from '../../play/solving/thinker.ts';
import { text } from '../i18n/text.ts';
import { announce } from '../notices.ts';
import { Panel, PanelButton } from '../parts/Panel.tsx';
import type { Hand } from '../play/hand.ts';

/** The question waits for a pause, so that quick play does not ask it at every move. */
const PAUSE_MS = 500;

const thinker = new Thinker();

interface Props {
  hand: Hand;
  onCoach: () => void;
  onNewDeal: () => void;
}

/** Says so when the visible cards leave nothing to do. It costs the game nothing. */
export function StuckPanel({ hand, onCoach, onNewDeal }: Props): JSX.Element | null {
  const { coach, play } = text.value;
  const isStuck = useSignal(false);
  /** Closed, it stays away until there has been something to do again. */
  const wasClosed = useRef(false);

  useSignalEffect(() => {
    const position = hand.game.position.value;
    let isCurrent = true;
    async function check(): Promise<void> {
      const { game } = hand.game.saved.peek();
      const finding = await thinker.ask({ kind: 'stuck', game, position, nodes: 0 });
      if (!isCurrent) return;
      if (finding?.result !== 'impossible') wasClosed.current = false;
      else if (!wasClosed.current) {
        isStuck.value = true;
        announce(coach.stuck);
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
    <Panel label={coach.stuck} message={coach.stuck} onClose={close}>
      <PanelButton label={play.undo} onPress={() => hand.undo()} />
      <PanelButton label={play.coach} onPress={onCoach} />
      <PanelButton label={play.newDeal} onPress={onNewDeal} />
    </Panel>
  );
}

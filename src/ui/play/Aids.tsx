import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { CoachPanel } from '../coach/CoachPanel.tsx';
import { StuckPanel } from '../coach/StuckPanel.tsx';
import { RaceStrip } from '../replay/Race.tsx';
import type { Hand } from './hand.ts';

interface Props {
  hand: Hand;
  wantsCoach: Signal<boolean>;
  onNewDeal: () => void;
}

/** What may stand under the table during play: a race, the coach, or word that no move is left. */
export function Aids({ hand, wantsCoach, onNewDeal }: Props): JSX.Element {
  const setCoach = (isWanted: boolean) => (): void => {
    wantsCoach.value = isWanted;
  };
  return (
    <div class="aids">
      <RaceStrip game={hand.game} />
      {wantsCoach.value ? (
        <CoachPanel hand={hand} onClose={setCoach(false)} />
      ) : (
        <StuckPanel hand={hand} onCoach={setCoach(true)} onNewDeal={onNewDeal} />
      )}
    </div>
  );
}

import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { CoachStrip } from '../coach/CoachStrip.tsx';
import { StuckStrip } from '../coach/StuckStrip.tsx';
import { RaceStrip } from '../replay/Race.tsx';
import type { Controls } from './useControls.ts';
import { useMissedDealNotice } from './useMissedDealNotice.ts';

interface Props extends Controls {
  wantsCoach: Signal<boolean>;
}

/** What may stand under the board during play: a race, the coach, or word that no move is left. */
export function Aids({ controller, wantsCoach, newDeal }: Props): JSX.Element {
  useMissedDealNotice(controller.game);
  const setCoach = (isWanted: boolean) => (): void => {
    wantsCoach.value = isWanted;
  };
  return (
    <div class="aids">
      <RaceStrip game={controller.game} />
      {wantsCoach.value ? (
        <CoachStrip controller={controller} onClose={setCoach(false)} />
      ) : (
        <StuckStrip controller={controller} newDeal={newDeal} onCoach={setCoach(true)} />
      )}
    </div>
  );
}

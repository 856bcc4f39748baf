import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BoardController } from '../board/controller.ts';
import { LeaderLanes } from '../challenges/LeaderLanes.tsx';
import { CoachStrip } from '../coach/CoachStrip.tsx';
import { RaceStrip } from '../replay/Race.tsx';
import { Advice } from './Advice.tsx';
import { useMissedDealNotice } from './useMissedDealNotice.ts';

interface Props {
  controller: BoardController;
  isUnfamiliar: boolean;
}

/** What may stand beside the board during play: a race, and the coach or a line of advice. */
export function Aids({ controller, isUnfamiliar }: Props): JSX.Element {
  const [wantsCoach, setWantsCoach] = useState(false);
  useMissedDealNotice(controller.game);
  return (
    <>
      <div class="aids">
        <RaceStrip game={controller.game} />
        <LeaderLanes game={controller.game} />
        {wantsCoach && <CoachStrip controller={controller} onClose={() => setWantsCoach(false)} />}
      </div>
      {!wantsCoach && (
        <Advice
          game={controller.game}
          isUnfamiliar={isUnfamiliar}
          onCoach={
            controller.game.mode.value.kind === 'challenge' ? null : () => setWantsCoach(true)
          }
        />
      )}
    </>
  );
}

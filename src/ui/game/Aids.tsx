import { effect, untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { BoardController } from '../board/controller.ts';
import { LeaderLanes } from '../challenges/LeaderLanes.tsx';
import { CoachStrip } from '../coach/CoachStrip.tsx';
import { showGhost } from '../hint/ghost.ts';
import { RaceStrip } from '../replay/Race.tsx';
import { useServices } from '../services.ts';
import { Advice } from './Advice.tsx';
import { useMissedDealNotice } from './useMissedDealNotice.ts';

interface Props {
  controller: BoardController;
  isUnfamiliar: boolean;
}

/** It goes in the same task as its hint, so that no frame has it beside a move. */
function useHintGhost({ view }: BoardController): void {
  const { shown } = useServices().hintPresses;
  const follow = (): (() => void) | undefined => {
    const answer = shown.value;
    return answer?.kind === 'hint' ? untracked(() => showGhost(view, answer.hint)) : undefined;
  };
  useLayoutEffect(() => effect(follow), [view]);
}

/** What may stand beside the board during play: a race, and the coach or a line of advice. */
export function Aids({ controller, isUnfamiliar }: Props): JSX.Element {
  const [wantsCoach, setWantsCoach] = useState(false);
  useMissedDealNotice(controller.game);
  useHintGhost(controller);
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

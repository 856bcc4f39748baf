import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { canFinish } from '../../engine/views.ts';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import type { HintResult } from '../../play/solving/hint-requests.ts';
import { reasonSentence } from '../coach/reason-words.ts';
import { LessonOffer } from '../learn/LessonOffer.tsx';
import { pathOf } from '../navigation/paths.ts';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import { useIsStuck } from './useIsStuck.ts';

interface Props {
  game: GameInPlay;
  isUnfamiliar: boolean;
  /** Null in a challenge, which has no coach, and no review until it is over. */
  onCoach: (() => void) | null;
}

function CoachButton({ label, onPress }: { label: string; onPress(): void }): JSX.Element {
  return (
    <button type="button" data-action="coach" data-once onClick={onPress}>
      <Text>{label}</Text>
    </button>
  );
}

function HintLine({ game, answer, onCoach }: Props & { answer: HintResult }): JSX.Element {
  const { notices } = useServices();
  const strings = useStrings();
  const { hint } = strings;
  const words = answer.kind === 'hint' ? reasonSentence(strings, answer.reason) : hint[answer.kind];
  const isOnlyOne = answer.kind === 'hint' && answer.isOnlyOne;
  useEffect(() => notices.announceToo(isOnlyOne ? hint.onlyOne : words), [answer]);
  return (
    <div class="message advice" data-guarded>
      <p>
        {isOnlyOne && <b>{hint.onlyOne} </b>}
        <span key={words} data-hint-reason={answer.kind === 'hint' || undefined}>
          {words}
        </span>
      </p>
      {onCoach && !canFinish(game.rules, game.position.peek()) && (
        <CoachButton label={hint.showWin} onPress={onCoach} />
      )}
    </div>
  );
}

/** One line beside the board: that no move is left, why Hint chose its move, or the offer of a lesson. */
export function Advice(props: Props): JSX.Element | null {
  const { game, isUnfamiliar, onCoach } = props;
  const answer = useServices().hintPresses.shown.value;
  const { hint, coach, review } = useStrings();
  const isStuck = useIsStuck(game);
  const isBegun = useComputed(() => game.deal.value.isBegun).value;
  const { id, origin } = game.deal.peek();
  if (isStuck || answer?.kind === 'lost')
    return (
      <div class="message advice" data-guarded>
        <p>{onCoach ? hint.lost : hint.lostRun}</p>
        {onCoach && <CoachButton label={coach.title} onPress={onCoach} />}
        {onCoach && <a href={pathOf({ screen: 'review', id })}>{review.title}</a>}
      </div>
    );
  if (answer) return <HintLine {...props} answer={answer} />;
  const offersLesson = isUnfamiliar && !isBegun && origin.kind !== 'race';
  return offersLesson ? <LessonOffer game={game.rules.id} /> : null;
}

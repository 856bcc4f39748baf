import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { hidesCards } from '../../engine/hidden-cards.ts';
import { act } from '../../play/session/actions.ts';
import { Coach, type Step } from '../../play/solving/coach.ts';
import type { BoardController } from '../board/controller.ts';
import { showGhost } from '../hint/ghost.ts';
import { Strip, StripButton } from '../parts/Strip.tsx';
import { useStrings } from '../services.ts';
import { reasonSentence } from './reason-words.ts';

const PLAY_OUT_MS = 350;

interface Props {
  controller: BoardController;
  onClose: () => void;
}

function Coaching({ controller, onClose }: Props): JSX.Element {
  const strings = useStrings();
  const words = strings.coach;
  const coach = useMemo(() => new Coach(controller.game), []);
  const [playsOut, setPlaysOut] = useState(false);
  const advice = coach.advice.value;
  const isLost = advice.verdict === 'impossible' || advice.verdict === 'unknown';

  useEffect(() => coach.start(), []);

  useEffect(() => {
    if (advice.verdict !== 'won' && advice.verdict !== 'thinking') setPlaysOut(false);
    if (advice.verdict !== 'won') return undefined;
    if (!playsOut) {
      controller.point(advice.next, words.move);
      return () => controller.clearHint();
    }
    const timer = setTimeout(() => take(advice), PLAY_OUT_MS);
    return () => clearTimeout(timer);
  }, [advice, playsOut]);

  useLayoutEffect(() => {
    controller.coachHint = advice.verdict === 'won' ? () => show(advice) : null;
    return () => {
      controller.coachHint = null;
    };
  }, [advice, words]);

  // An Undo takes the game back into the player's hands.
  useSignalEffect(() => {
    if (
      controller.game.state.value.undone.length > 0 &&
      controller.game.deal.peek().words.at(-1) === 'u'
    )
      setPlaysOut(false);
  });

  function show({ next }: Step): void {
    controller.clearMarks();
    controller.point(next, words.move);
    controller.onHintCleared = showGhost(controller.view, next);
  }

  /** Only the last of several turns is heard and announced, since that shows the card. */
  function take({ next, times }: Step): void {
    if (times > 1) act(controller.game, ...Array<Step['next']>(times - 1).fill(next));
    controller.play(next);
  }

  function explain({ reason, times }: Step): string {
    const sentence = reasonSentence(strings, reason);
    return times > 1 ? `${sentence} ${words.turns(times)}` : sentence;
  }

  function describe(): string {
    if (advice.verdict === 'won') {
      const { rewind, movesLeft } = advice;
      if (!rewind) return words.won(movesLeft);
      return `${words.rewound(rewind.steps)} ${words.afterRewind[rewind.next]}`;
    }
    if (advice.verdict === 'lost-deal') return strings.review.deal.impossible;
    if (advice.verdict !== 'unavailable') return words[advice.verdict];
    return controller.game.mode.value.kind !== 'ranked'
      ? words.unavailable
      : `${words.unavailable} ${words.stillRanked}`;
  }

  return (
    <Strip
      label={words.title}
      lead={advice.verdict === 'won' ? explain(advice) : ''}
      message={describe()}
      onClose={onClose}
      takesFocus
    >
      {(advice.verdict === 'won' || advice.verdict === 'thinking') && (
        <>
          <StripButton
            label={words.show}
            idle={advice.verdict !== 'won'}
            onPress={() => advice.verdict === 'won' && show(advice)}
          />
          <StripButton
            label={words.playMove}
            idle={advice.verdict !== 'won'}
            onPress={() => advice.verdict === 'won' && take(advice)}
          />
          <StripButton
            label={playsOut ? words.stop : words.playOut}
            once
            onPress={() => setPlaysOut(!playsOut)}
          />
        </>
      )}
      {isLost && advice.canThinkLonger && (
        <StripButton label={words.thinkLonger} onPress={() => coach.thinkLonger()} />
      )}
      {advice.verdict === 'unavailable' && (
        <StripButton label={strings.list.retry} onPress={() => coach.tryAgain()} />
      )}
      {isLost && controller.game.state.value.line.before && (
        <StripButton label={words.rewind} onPress={() => void coach.rewind()} />
      )}
    </Strip>
  );
}

/** The coach, which asks before its first look at a game's hidden cards. */
export function CoachStrip({ controller, onClose }: Props): JSX.Element {
  const { coach } = useStrings();
  const [hasAgreed, setHasAgreed] = useState(controller.game.deal.peek().help === 'coach');
  if (hasAgreed) return <Coaching controller={controller} onClose={onClose} />;
  const asks = hidesCards(controller.game.rules) ? coach.seesHidden : coach.solves;
  const { kind } = controller.game.mode.value;
  return (
    <Strip
      label={coach.title}
      message={asks[kind === 'ranked' || kind === 'relaxed' ? kind : 'practice']}
      onClose={onClose}
      takesFocus
    >
      <StripButton label={coach.agree} onPress={() => setHasAgreed(true)} />
    </Strip>
  );
}

import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Advice, Coach } from '../../play/solving/coach.ts';
import { text } from '../i18n/text.ts';
import { notify } from '../notices.ts';
import { Panel, PanelButton } from '../parts/Panel.tsx';
import type { Hand } from '../play/hand.ts';

const PLAY_OUT_MS = 350;

interface Props {
  hand: Hand;
  onClose: () => void;
}

function describe(advice: Advice): string {
  const { coach } = text.value;
  return advice.verdict === 'won' ? coach.won(advice.movesLeft) : coach[advice.verdict];
}

function Coaching({ hand, onClose }: Props): JSX.Element {
  const words = text.value.coach;
  const coach = useMemo(() => new Coach(hand.game), []);
  const [playsOut, setPlaysOut] = useState(false);
  const advice = coach.advice.value;
  const isLost = advice.verdict === 'impossible' || advice.verdict === 'unknown';

  useEffect(() => coach.start(), []);

  useEffect(() => {
    if (isLost) setPlaysOut(false);
    if (advice.verdict !== 'won') return undefined;
    if (!playsOut) {
      hand.point(advice.next);
      return () => hand.clearHint();
    }
    const timer = setTimeout(() => hand.play(advice.next), PLAY_OUT_MS);
    return () => clearTimeout(timer);
  }, [advice, playsOut]);

  // An Undo takes the game back into the player's hands.
  useSignalEffect(() => {
    if (hand.game.progress.value.undone.length > 0 && hand.game.saved.peek().words.at(-1) === 'u')
      setPlaysOut(false);
  });

  async function rewind(): Promise<void> {
    const steps = await coach.rewind();
    if (steps > 0) notify(words.rewound(steps));
  }

  return (
    <Panel label={text.value.play.coach} message={describe(advice)} onClose={onClose} takesFocus>
      {(advice.verdict === 'won' || advice.verdict === 'thinking') && (
        <>
          <PanelButton
            label={words.show}
            idle={advice.verdict !== 'won'}
            onPress={() => advice.verdict === 'won' && hand.point(advice.next)}
          />
          <PanelButton
            label={words.playMove}
            idle={advice.verdict !== 'won'}
            onPress={() => advice.verdict === 'won' && hand.play(advice.next)}
          />
          <PanelButton
            label={playsOut ? words.stop : words.playOut}
            onPress={() => setPlaysOut(!playsOut)}
          />
        </>
      )}
      {advice.verdict === 'unknown' && (
        <PanelButton label={words.thinkLonger} onPress={() => coach.thinkLonger()} />
      )}
      {isLost && hand.game.progress.value.line.before && (
        <PanelButton label={words.rewind} onPress={() => void rewind()} />
      )}
    </Panel>
  );
}

/** The coach, which asks before its first look at a game's hidden cards. */
export function CoachPanel({ hand, onClose }: Props): JSX.Element {
  const { coach, play } = text.value;
  if (hand.game.saved.value.coached) return <Coaching hand={hand} onClose={onClose} />;
  return (
    <Panel label={play.coach} message={coach.asksFirst} onClose={onClose} takesFocus>
      <PanelButton label={coach.agree} onPress={() => hand.game.acceptCoach()} />
    </Panel>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ChallengeProblem, SeenChallenge } from '../../play/challenges/challenges.ts';
import type { Standing } from '../../play/challenges/standing.ts';
import { MOST_ENTRIES } from '../../protocol/challenges.ts';
import { isolate } from '../format.ts';
import { isUnfamiliar } from '../i18n/game-names.ts';
import { LessonOffer } from '../learn/LessonOffer.tsx';
import { resumePath } from '../navigation/paths.ts';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import { NameForm } from '../wins/NameForm.tsx';
import { EnterCode } from '../wins/Ownership.tsx';
import { describeProblem } from './words.ts';

interface Props {
  challenge: SeenChallenge;
  standing: Standing;
  turn: number;
}

/** The way into the player's next deal. A newcomer gives a name with the same press. */
export function Start({ challenge, standing: { runs, entry }, turn }: Props): JSX.Element {
  const { challenges, profile, router, recentGames } = useServices();
  const strings = useStrings();
  const words = strings.challenge;
  const [state, setState] = useState<'idle' | 'starting' | ChallengeProblem>('idle');
  const { id, game, deals, entries } = challenge;
  const player = profile.player.value;
  const underWay = runs[turn];

  async function start(): Promise<void> {
    if (state === 'starting') return;
    const visit = router.visit.peek();
    setState('starting');
    const run = underWay ?? (await challenges.start(id, turn));
    setState(typeof run === 'string' ? run : 'idle');
    if (run && typeof run === 'object' && router.visit.peek() === visit) router.go(resumePath(run));
  }

  if (!entry && !underWay && entries.length >= MOST_ENTRIES)
    return <p>{words.problems['challenge-full']}</p>;
  const isResuming = !!(underWay ?? entry?.runs[turn]);
  const starts = deals > 1 ? words.startDeal(turn + 1, deals) : words.start;
  const canPlay = player && state !== 'removed' && player.problem !== 'banned';
  const as = canPlay ? words.as(isolate(player.profile.name)) : '';
  const label = (
    <>
      <Text>{isResuming ? words.resume : starts}</Text>{' '}
      <small>
        <Text>{isResuming ? words.clockRuns : `${as} ${words.clockStarts}`}</Text>
      </small>
    </>
  );
  return (
    <>
      {!isResuming && isUnfamiliar(strings, recentGames, game) && (
        <LessonOffer game={game} challenge={id} />
      )}
      {canPlay ? (
        <button
          type="button"
          class="button primary stacked"
          data-action="start"
          data-once
          aria-busy={state === 'starting'}
          onClick={() => void start()}
        >
          {label}
        </button>
      ) : (
        <NameForm next={{ label, action: 'start', go: () => void start() }} />
      )}
      <p class="problem" role="status">
        {state !== 'idle' && state !== 'starting' && <Text>{describeProblem(strings, state)}</Text>}
      </p>
      {!entry && !underWay && <EnterCode />}
    </>
  );
}

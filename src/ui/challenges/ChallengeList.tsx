import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { SeenChallenge } from '../../play/challenges/challenges.ts';
import { isOver, type Standing } from '../../play/challenges/standing.ts';
import { statusOf } from '../../play/session/deals.ts';
import { OPEN_MS } from '../../protocol/challenges.ts';
import { useFormats } from '../i18n/formats.ts';
import { mentionGame } from '../i18n/game-names.ts';
import { pathOf } from '../navigation/paths.ts';
import { GameName } from '../parts/GameName.tsx';
import { LongList } from '../parts/LongList.tsx';
import { useServices, useStrings } from '../services.ts';
import { useStandings } from './useStandings.ts';
import { describeMaker } from './words.ts';

const FIRST_ROWS = 4;

interface Listed {
  challenge: SeenChallenge;
  standing: Standing;
  /** Why it calls for the player, if it does. */
  call: 'yourTurn' | 'hasRematch' | null;
}

/** Those that call for the player first, and then the newest. */
function useListed(): Listed[] {
  const { challenges } = useServices();
  const all = challenges.all.value;
  useEffect(() => void challenges.lookForRematches(), [all === null]);
  const standingOf = useStandings();
  if (!all || !standingOf) return [];
  const listed = all.map((challenge): Listed => {
    const standing = standingOf(challenge);
    const isUnseen = challenge.next && !all.some(({ id }) => id === challenge.next);
    const hasRematch = isUnseen && !!standing.entry && !isOver(challenge);
    return {
      challenge,
      standing,
      call: standing.turn !== null ? 'yourTurn' : hasRematch ? 'hasRematch' : null,
    };
  });
  return listed.sort((a, b) => Number(!!b.call) - Number(!!a.call));
}

/** For Play: the newest challenge that is the player's turn or has a rematch. */
export function useChallengeCall(): JSX.Element | null {
  const strings = useStrings();
  const [first] = useListed();
  if (!first?.call) return null;
  const { challenge, standing, call } = first;
  const id = call === 'hasRematch' ? (challenge.next as string) : challenge.id;
  const isRunning = standing.runs.some((run) => run && statusOf(run) === 'in-progress');
  return (
    <a class="banner challenge-call" href={pathOf({ screen: 'challenge', id })}>
      <span class="lines" key={`${id} ${isRunning}`}>
        <strong>{strings.challenge[isRunning ? 'clockRuns' : call]}</strong>{' '}
        <span>
          {describeMaker(strings, challenge, standing.entrant?.id)} ·{' '}
          {mentionGame(strings, challenge.game)}
        </span>
      </span>
    </a>
  );
}

/** For Me: every challenge that the device knows, open or past. */
export function ChallengeList(): JSX.Element | null {
  const strings = useStrings();
  const words = strings.challenge;
  const formats = useFormats();
  const listed = useListed();
  if (listed.length === 0) return null;

  function describe({ challenge, standing: { entry, unsent }, call }: Listed): string {
    if (call) return words[call];
    if (unsent.length > 0) return strings.wins.states.waiting;
    return entry ? words.place(entry.rank, challenge.entries.length) : words.notPlayed;
  }

  return (
    <section class="panel">
      <h2>{words.list}</h2>
      <LongList name="challenges" items={listed} first={FIRST_ROWS}>
        {(each) => (
          <li key={each.challenge.id}>
            <a class="whole-row" href={pathOf({ screen: 'challenge', id: each.challenge.id })}>
              <GameName game={each.challenge.game} />{' '}
              <small>
                {describeMaker(strings, each.challenge, each.standing.entrant?.id)} ·{' '}
                {words.deals(each.challenge.deals)} ·{' '}
                {formats.date(each.challenge.closesAt - OPEN_MS, {
                  day: 'numeric',
                  month: 'short',
                })}
              </small>
            </a>
            <span class={each.call ? 'badge' : 'note'} key={describe(each)}>
              {describe(each)}
            </span>
          </li>
        )}
      </LongList>
    </section>
  );
}

import type { JSX } from 'preact';
import type { SeenChallenge } from '../../play/challenges/challenges.ts';
import type { Standing } from '../../play/challenges/standing.ts';
import { MOST_FOLLOWED } from '../../play/wins/friends.ts';
import type { ChallengeEntry } from '../../protocol/challenges.ts';
import { formatDuration } from '../format.ts';
import { mentionGame } from '../i18n/game-names.ts';
import type { Strings } from '../i18n/strings.ts';
import { pathOf } from '../navigation/paths.ts';
import { Share } from '../parts/Share.tsx';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import { useMaking } from './useMaking.ts';
import { describeProblem } from './words.ts';

interface Props {
  challenge: SeenChallenge;
  standing: Standing;
}

/** For a chat: a square for each deal, the time and the place. It gives no card away. */
function describeResult(
  strings: Strings,
  { game, entries }: SeenChallenge,
  entry: ChallengeEntry,
): string {
  const { challenge: words } = strings;
  const squares = entry.runs.map(({ state }) => (state === 'won' ? '🟩' : '⬛')).join('');
  const facts = [
    squares,
    entry.won > 0 && formatDuration(entry.totalMs),
    words.place(entry.rank, entries.length),
  ];
  return `${words.result(mentionGame(strings, game))} ${facts.filter(Boolean).join(' · ')}`;
}

function FollowAll({ challenge, standing }: Props): JSX.Element | null {
  const { friends, notices } = useServices();
  const { challenge: words, friends: friendWords, form } = useStrings();
  const others = challenge.entries.flatMap(({ id, name, country }) =>
    name && country && id !== standing.entry?.id ? { id, name, country } : [],
  );
  const isDone = others.every(({ id }) => friends.has(id));

  async function followAll(): Promise<void> {
    for (const other of others) {
      if (!(await friends.follow(other))) return notices.notify(friendWords.full(MOST_FOLLOWED));
    }
  }

  if (others.length === 0) return null;
  return (
    <button
      type="button"
      data-action="follow-all"
      aria-disabled={isDone}
      aria-live="polite"
      onClick={() => void followAll().catch(() => notices.notify(form.problems.storage))}
    >
      <Text>{isDone ? words.followingAll : words.followAll}</Text>
    </button>
  );
}

/** The player's place once their deals are over, and what can follow. */
export function Afterwards({ challenge, standing }: Props): JSX.Element | null {
  const { challenges, router } = useServices();
  const strings = useStrings();
  const words = strings.challenge;
  const { id, game, deals, entries, next } = challenge;
  const { entry, unsent, entrant } = standing;
  const making = useMaking(game);

  async function rematch(): Promise<void> {
    const made = await making.fresh(deals, { after: id, key: entrant?.key });
    if (!made) return;
    void challenges.read(id);
    router.go(pathOf({ screen: 'challenge', id: made }));
  }

  // Until then the standings do not have the player's whole result.
  if (!entry || unsent.length > 0 || entry.runs.some(({ state }) => state === 'playing'))
    return null;
  return (
    <>
      <p class="own-place">
        <Text>
          {entries.length > 1 ? words.youAre(words.place(entry.rank, entries.length)) : words.alone}
        </Text>
      </p>
      <div class="actions">
        <Share
          label={words.shareResult}
          path={pathOf({ screen: 'challenge', id })}
          message={describeResult(strings, challenge, entry)}
          copiesMessage
        />
        {!next && (
          <button
            type="button"
            class="button primary"
            data-action="rematch"
            data-once
            aria-busy={making.state === 'making'}
            onClick={() => void rematch()}
          >
            <Text>{making.state === 'making' ? words.making : words.rematch}</Text>
          </button>
        )}
      </div>
      <p class="problem" role="status">
        {making.problem && <Text>{describeProblem(strings, making.problem)}</Text>}
      </p>
      <div class="links">
        <FollowAll challenge={challenge} standing={standing} />
      </div>
    </>
  );
}

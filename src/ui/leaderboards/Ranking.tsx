import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Leaderboard, LeaderboardReader } from '../../play/records/leaderboard-reader.ts';
import { canHashSeeds } from '../../play/session/dealer.ts';
import type { NamedPlayer } from '../../play/wins/profile.ts';
import { countIn } from '../../play/wins/win.ts';
import { useFormats } from '../i18n/formats.ts';
import { useKept } from '../navigation/useKept.ts';
import { Text } from '../parts/Text.tsx';
import { useTicking } from '../parts/useTicking.ts';
import { useServices, useStrings } from '../services.ts';
import { CoachRace } from './CoachRace.tsx';
import { Rows } from './Rows.tsx';

/** A leaderboard that is older than this says how old it is. */
const FRESH_MS = 60_000;

const rowOwnerOf = (player: NamedPlayer | null) =>
  player && { id: player.id, name: player.profile.name };

/** Keeps a leaderboard loaded, and as the player left it when they come back from a replay. */
function useReader(board: Leaderboard): LeaderboardReader {
  const { leaderboards, profile, records, friends } = useServices();
  const reader = useKept(JSON.stringify(board), () => new LeaderboardReader(leaderboards, board));
  const owner = rowOwnerOf(profile.player.value);
  const settled =
    records.wins.value?.filter(({ delivery }) => delivery.status.kind === 'accepted') ?? null;
  const ownRows = settled && `${countIn(settled, 'ranked')} ${profile.hasChangeWaiting.value}`;
  const entries =
    reader.firstPage.value === 'loaded' ? reader.shown.value?.page.entries : undefined;
  useEffect(() => {
    void friends.noteNames(entries ?? []);
    if (entries && board.players) void friends.dropErased(entries);
  }, [entries]);
  useEffect(() => {
    if (ownRows === null) return undefined;
    void reader.follow(owner, ownRows);
    const retry = (): void => void (reader.firstPage.peek() === 'loaded' || reader.load(owner));
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [reader, owner?.name, owner?.id, ownRows]);
  return reader;
}

interface Props {
  board: Leaderboard;
  /** What the rows are, to which this adds how many and how old. */
  caption: string[];
  isOver: boolean;
}

export function Ranking({ board, caption, isOver }: Props): JSX.Element {
  const { profile } = useServices();
  const { leaderboard, failures, list } = useStrings();
  const formats = useFormats();
  const { game } = board;
  const reader = useReader(board);
  const shown = reader.shown.value;
  const [first, next] = [reader.firstPage.value, reader.nextPage.value];
  const hasFailed = first !== 'loading' && first !== 'loaded';
  const age = useTicking(() => {
    const isOld =
      shown && (hasFailed || shown.isRemembered || Date.now() - shown.seenAt > FRESH_MS);
    return isOld ? formats.age(shown.seenAt) : '';
  });
  const isEmpty = shown?.page.total === 0 && !(first === 'loading' && shown.isRemembered);
  return (
    <>
      <div role="status">
        {hasFailed && (
          <p class="banner">
            <Text>
              {shown
                ? `${failures[first]} ${(shown.isStandIn ? leaderboard.allTimeSeen : leaderboard.lastSeen)(age)}`
                : failures[first]}
            </Text>
            <button
              type="button"
              class="button"
              onClick={() => void reader.load(rowOwnerOf(profile.player.peek()))}
            >
              {list.retry}
            </button>
          </p>
        )}
        {first === 'loading' && !shown?.page.total && !isEmpty && (
          <p class="empty">{list.loading}</p>
        )}
        {isEmpty && (
          <p class="empty">
            <Text>
              {shown.page.pruned
                ? leaderboard.pruned
                : isOver
                  ? leaderboard.emptyForGood
                  : leaderboard.empty}
            </Text>
          </p>
        )}
      </div>
      {isEmpty && canHashSeeds() && <CoachRace key={game} game={game} />}
      {shown && shown.page.total > 0 && (
        <Rows
          board={board}
          page={shown.page}
          caption={[
            ...(shown.isStandIn ? [] : caption),
            leaderboard.players(shown.page.total),
            !hasFailed && age,
          ]
            .filter(Boolean)
            .join(' · ')}
          isOnline={!hasFailed}
        />
      )}
      {shown?.page.next && shown.isRemembered && hasFailed && (
        <p class="note">{leaderboard.firstOnly(shown.page.entries.length)}</p>
      )}
      {shown?.page.next && !shown.isRemembered && (
        <div class="more">
          <span role="status" class="problem">
            {next !== 'loading' && next !== 'loaded' && <Text>{failures[next]}</Text>}
          </span>
          <button
            type="button"
            class="button"
            aria-busy={next === 'loading'}
            onClick={() => void reader.loadMore()}
          >
            {list.more}
          </button>
        </div>
      )}
    </>
  );
}

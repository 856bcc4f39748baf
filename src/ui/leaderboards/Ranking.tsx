import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Leaderboard, LeaderboardReader } from '../../play/records/leaderboard-reader.ts';
import { canHashSeeds } from '../../play/session/dealer.ts';
import type { NamedPlayer } from '../../play/wins/profile.ts';
import { countIn } from '../../play/wins/win.ts';
import type { Entry, LeaderboardPage } from '../../protocol/leaderboards.ts';
import { winIdOf } from '../../protocol/win-ids.ts';
import { flagOf, useFormats } from '../i18n/formats.ts';
import { pathOf } from '../navigation/paths.ts';
import { useKept } from '../navigation/useKept.ts';
import { PlayerTag } from '../parts/PlayerTag.tsx';
import { Text } from '../parts/Text.tsx';
import { useTicking } from '../parts/useTicking.ts';
import { TimeLink } from '../replay/TimeLink.tsx';
import { useServices, useStrings } from '../services.ts';
import { CoachRace } from './CoachRace.tsx';
import { FollowButton } from './FollowButton.tsx';
import { ReportButton } from './Report.tsx';

/** A leaderboard that is older than this says how old it is. */
const FRESH_MS = 60_000;

const rowOwnerOf = (player: NamedPlayer | null) =>
  player && { id: player.id, name: player.profile.name };

function Row({ entry, rows }: { entry: Entry; rows: Entry[] }): JSX.Element {
  const { profile } = useServices();
  const { timing, leaderboard } = useStrings();
  const formats = useFormats();
  const isOwn = !!entry.id && entry.id === profile.player.value?.id;
  return (
    <tr class={isOwn ? 'own' : undefined}>
      <td>
        <span class={`place place-${entry.rank}`} translate={false}>
          {formats.number(entry.rank)}
        </span>
      </td>
      <th scope="row">
        <span class="name">
          <bdi translate={false}>{entry.name}</bdi> <PlayerTag of={entry} among={rows} />{' '}
          {isOwn && <mark>{leaderboard.you}</mark>} {entry.doubted && <i>{leaderboard.doubted}</i>}
        </span>
        <small>
          <span aria-hidden="true">{flagOf(entry.country)}</span> {formats.country(entry.country)}{' '}
          {entry.id && !isOwn && <FollowButton player={{ ...entry, id: entry.id }} />}
          {!isOwn && <ReportButton look="report-row" winId={winIdOf(entry)} name={entry.name} />}
        </small>
      </th>
      <td>
        <TimeLink
          path={pathOf({ screen: 'replay', winId: winIdOf(entry) })}
          timeMs={entry.timeMs}
        />
        <small class={entry.timing}>{timing[entry.timing]}</small>
      </td>
    </tr>
  );
}

function Rows({ page, age }: { page: LeaderboardPage; age: string }): JSX.Element {
  const { profile } = useServices();
  const { leaderboard } = useStrings();
  // A remembered page may have been fetched for an earlier player.
  const own = page.own?.id && page.own.id === profile.player.value?.id ? page.own : undefined;
  const rows = own ? [...page.entries, own] : page.entries;
  const players = leaderboard.players(page.total);
  return (
    <table class="ranking">
      <caption>
        <Text>{age ? `${players} · ${age}` : players}</Text>
      </caption>
      <thead>
        <tr>
          <th scope="col">{leaderboard.place}</th>
          <th scope="col">{leaderboard.player}</th>
          <th scope="col">{leaderboard.time}</th>
        </tr>
      </thead>
      <tbody>
        {page.entries.map((entry) => (
          <Row key={winIdOf(entry)} entry={entry} rows={rows} />
        ))}
      </tbody>
      {own && !page.entries.some((entry) => winIdOf(entry) === winIdOf(own)) && (
        <tfoot>
          <Row entry={own} rows={rows} />
        </tfoot>
      )}
    </table>
  );
}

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
  useEffect(() => void friends.noteNames(entries ?? []), [entries]);
  useEffect(() => {
    if (ownRows === null) return undefined;
    void reader.follow(owner, ownRows);
    const retry = (): void => void (reader.firstPage.peek() === 'loaded' || reader.load(owner));
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [reader, owner?.name, owner?.id, ownRows]);
  return reader;
}

export function Ranking({ board, isOver }: { board: Leaderboard; isOver: boolean }): JSX.Element {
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
              {leaderboard.retry}
            </button>
          </p>
        )}
        {first === 'loading' && !shown?.page.total && !isEmpty && (
          <p class="empty">{leaderboard.loading}</p>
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
      {shown && shown.page.total > 0 && <Rows page={shown.page} age={hasFailed ? '' : age} />}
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

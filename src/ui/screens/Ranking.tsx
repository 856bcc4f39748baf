import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Leaderboard, LeaderboardReader } from '../../play/records/leaderboard-reader.ts';
import { isOwnRow } from '../../play/wins/places.ts';
import type { Entry, LeaderboardPage } from '../../protocol/leaderboards.ts';
import { nameKey } from '../../protocol/names.ts';
import { flagOf, useFormats } from '../i18n/formats.ts';
import { useLazyStrings } from '../i18n/useLazyStrings.ts';
import { useKept } from '../navigation/useKept.ts';
import { Text } from '../parts/Text.tsx';
import { useTicking } from '../parts/useTicking.ts';
import { TimeLink } from '../replay/TimeLink.tsx';
import { useLazyServices, useServices } from '../services.ts';

/** A leaderboard that is older than this says how old it is. */
const FRESH_MS = 60_000;

function Row({ entry, namesake }: { entry: Entry; namesake: Entry | undefined }): JSX.Element {
  const { myWins, profile } = useLazyServices();
  const { timing, leaderboard } = useLazyStrings();
  const formats = useFormats();
  const isOwn = isOwnRow(entry, myWins.bySeed.value, profile.player.value?.name);
  const isNamesake = !isOwn && myWins.isLoaded.value && entry.seed === namesake?.seed;
  return (
    <tr class={isOwn ? 'own' : undefined}>
      <td>
        <span class={`place place-${entry.rank}`} translate={false}>
          {formats.number(entry.rank)}
        </span>
      </td>
      <th scope="row">
        <span class="name">
          <bdi translate={false}>{entry.name}</bdi> {isOwn && <mark>{leaderboard.you}</mark>}
          {isNamesake && <i>{leaderboard.sameName}</i>}
        </span>
        <small>
          <span aria-hidden="true">{flagOf(entry.country)}</span> {formats.country(entry.country)}
        </small>
      </th>
      <td>
        <TimeLink seed={entry.seed} timeMs={entry.timeMs} />
        <small class={entry.timing}>{timing[entry.timing]}</small>
      </td>
    </tr>
  );
}

function Rows({ page, age }: { page: LeaderboardPage; age: string }): JSX.Element {
  const { profile } = useServices();
  const { leaderboard } = useLazyStrings();
  const formats = useFormats();
  // A remembered page may have been fetched for an earlier name.
  const name = profile.player.value?.name;
  const own = page.own && name && nameKey(page.own.name) === nameKey(name) ? page.own : undefined;
  const players = leaderboard.players(page.total, formats.number(page.total));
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
          <Row key={entry.seed} entry={entry} namesake={own} />
        ))}
      </tbody>
      {own && !page.entries.some(({ seed }) => seed === own.seed) && (
        <tfoot>
          <Row entry={own} namesake={own} />
        </tfoot>
      )}
    </table>
  );
}

/** Keeps a leaderboard loaded, and as the player left it when they come back from a replay. */
function useReader(board: Leaderboard): LeaderboardReader {
  const { leaderboards, profile, myWins } = useLazyServices();
  const reader = useKept('reader', () => new LeaderboardReader(leaderboards, board));
  const name = profile.player.value?.name;
  const ranked = myWins.all.value.filter((win) => win.state === 'ranked').length;
  useEffect(() => {
    void reader.follow(name, ranked);
    const retry = (): void => void (reader.firstPage.peek() === 'loaded' || reader.load(name));
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [reader, name, ranked]);
  return reader;
}

export function Ranking({ board }: { board: Leaderboard }): JSX.Element {
  const { profile } = useServices();
  const { leaderboard, failures, list } = useLazyStrings();
  const formats = useFormats();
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
              {shown ? `${failures[first]} ${leaderboard.lastSeen(age)}` : failures[first]}
            </Text>
            <button
              type="button"
              class="button"
              onClick={() => void reader.load(profile.player.peek()?.name)}
            >
              {leaderboard.retry}
            </button>
          </p>
        )}
        {first === 'loading' && !shown?.page.total && !isEmpty && (
          <p class="empty">{leaderboard.loading}</p>
        )}
        {isEmpty && <p class="empty">{leaderboard.empty}</p>}
      </div>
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

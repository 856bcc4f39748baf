import type { JSX } from 'preact';
import { type Best, isPlayerId } from '../../protocol/players.ts';
import { formatTime } from '../format.ts';
import { flagOf, useFormats } from '../i18n/formats.ts';
import { pathOf } from '../navigation/paths.ts';
import { ErrorPage } from '../parts/ErrorPage.tsx';
import { GameName } from '../parts/GameName.tsx';
import { Page } from '../parts/Page.tsx';
import { useRetried } from '../parts/useRetried.ts';
import { TimeLink } from '../replay/TimeLink.tsx';
import { useServices, useStrings } from '../services.ts';
import { FollowButton } from './FollowButton.tsx';

/** Each leads to its game's leaderboard among friends, and its time to the replay. */
function Bests({ bests }: { bests: Best[] }): JSX.Element {
  const { friends, leaderboard } = useStrings();
  if (bests.length === 0) return <p class="empty">{friends.noBests}</p>;
  return (
    <section>
      <h3>{friends.bests}</h3>
      <ul class="win-list">
        {bests.map(({ game, timeMs, seed, timing }) => (
          <li key={game}>
            <a
              class="whole-row"
              href={pathOf({ screen: 'tables', game, query: { period: 'all', among: 'friends' } })}
            >
              <GameName game={game} /> {timing === 'device' && <small>{leaderboard.offline}</small>}
            </a>
            <TimeLink path={pathOf({ screen: 'replay', winId: seed })} time={formatTime(timeMs)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Where a player's shared link leads. */
export function PlayerScreen({ id }: { id: string }): JSX.Element {
  const { queue, profile, leaderboards } = useServices();
  const { friends: words, failures, list, form } = useStrings();
  const formats = useFormats();
  const [loaded, retry] = useRetried(async () => {
    if (!isPlayerId(id)) return 'not-found';
    const [found, bests] = await Promise.all([queue.players.find(id), leaderboards.bestsOf(id)]);
    if (typeof found === 'string') return found;
    return typeof bests === 'string' ? bests : { found, bests };
  });
  if (loaded === 'not-found') return <ErrorPage title={words.title} message={words.unknown} />;
  if (typeof loaded === 'string')
    return <ErrorPage title={words.title} message={failures[loaded]} onRetry={retry} />;
  if (!loaded)
    return (
      <Page title={words.title}>
        <p class="empty">{list.loading}</p>
      </Page>
    );
  const { found, bests } = loaded;
  const own = profile.player.value;
  const isSelf = own?.id === id;
  // The server gives a held name to nobody who merely has the link.
  const { name, country } = isSelf && !found.name ? own.profile : found;
  if (!name || !country) return <ErrorPage title={words.title} message={words.held} />;
  return (
    <Page title={words.title}>
      <h2>
        <bdi translate={false}>{name}</bdi>
        <small>
          <span aria-hidden="true">{flagOf(country)}</span> {formats.country(country)}
        </small>
      </h2>
      <p>{isSelf ? words.ownLink : words.followMeans}</p>
      {!found.name && <p class="note">{form.nameHeld}</p>}
      {!isSelf && (
        <div class="actions">
          <FollowButton player={{ id, name, country }} isLarge />
        </div>
      )}
      <Bests bests={bests} />
    </Page>
  );
}

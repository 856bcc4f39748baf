import type { JSX } from 'preact';
import { isPlayerId } from '../../protocol/players.ts';
import { flagOf, useFormats } from '../i18n/formats.ts';
import { pathOf } from '../navigation/paths.ts';
import { ErrorPage } from '../parts/ErrorPage.tsx';
import { Page } from '../parts/Page.tsx';
import { useLoaded } from '../parts/useLoaded.ts';
import { useServices, useStrings } from '../services.ts';
import { FollowButton } from './FollowButton.tsx';

/** Where a player's shared link leads. */
export function PlayerScreen({ id }: { id: string }): JSX.Element {
  const { queue, profile, sync } = useServices();
  const { friends: words, failures, list, form } = useStrings();
  const formats = useFormats();
  const found = useLoaded(
    async () => (isPlayerId(id) ? queue.players.find(id) : 'not-found'),
    sync.failure.value,
  );
  if (typeof found === 'string') {
    return (
      <ErrorPage
        title={words.title}
        message={found === 'not-found' ? words.unknown : failures[found]}
      />
    );
  }
  if (!found)
    return (
      <Page title={words.title}>
        <p class="empty">{list.loading}</p>
      </Page>
    );
  const own = profile.player.value;
  const isSelf = own?.id === id;
  // The server gives a held name to nobody who merely has the link.
  const { name, country } = isSelf && !found.name ? own.profile : found;
  if (!name || !country) return <ErrorPage title={words.title} message={words.held} />;
  const player = { id, name, country };
  return (
    <Page title={words.title}>
      <h2>
        <bdi translate={false}>{player.name}</bdi>
        <small>
          <span aria-hidden="true">{flagOf(player.country)}</span> {formats.country(player.country)}
        </small>
      </h2>
      <p>{isSelf ? words.ownLink : words.followMeans}</p>
      {!found.name && <p class="note">{form.nameHeld}</p>}
      <div class="actions">
        <a class="button" href={pathOf({ screen: 'tables', query: { among: 'friends' } })}>
          {words.table}
        </a>
        {!isSelf && <FollowButton player={player} isLarge />}
      </div>
    </Page>
  );
}

import type { JSX } from 'preact';
import { pathOf } from '../navigation/paths.ts';
import { PlayerTag } from '../parts/PlayerTag.tsx';
import { Share } from '../parts/Share.tsx';
import { useServices, useStrings } from '../services.ts';
import { FollowButton } from './FollowButton.tsx';

/** The link by which friends follow this player, once they have a name. */
export function ShareOwnLink(): JSX.Element | null {
  const id = useServices().profile.player.value?.id;
  const { friends } = useStrings();
  if (!id) return null;
  return (
    <Share
      path={pathOf({ screen: 'player', id })}
      message={friends.invitation}
      linkLabel={friends.link}
    >
      {friends.shareLink}
    </Share>
  );
}

/** Under the friends' table: everyone who is followed, with a time there or not. */
export function FriendList(): JSX.Element {
  const all = useServices().friends.all.value ?? [];
  const { friends } = useStrings();
  return (
    <>
      {all.length > 0 && (
        <details class="section">
          <summary>{friends.following(all.length)}</summary>
          <ul class="win-list">
            {all.map((friend) => (
              <li key={friend.id}>
                <span>
                  <bdi translate={false}>{friend.name}</bdi> <PlayerTag of={friend} among={all} />
                </span>
                <FollowButton player={friend} />
              </li>
            ))}
          </ul>
        </details>
      )}
      <p class="note">{friends.means}</p>
      <div class="links">
        <ShareOwnLink />
      </div>
    </>
  );
}

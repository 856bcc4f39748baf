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
      label={friends.shareLink}
      path={pathOf({ screen: 'player', id })}
      message={friends.invitation}
    />
  );
}

/** Under the friends' leaderboard: everyone who is followed, with a time there or not. */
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
                <a class="whole-row" href={pathOf({ screen: 'player', id: friend.id })}>
                  <bdi translate={false}>{friend.name}</bdi> <PlayerTag of={friend} among={all} />
                </a>
                <FollowButton player={friend} />
              </li>
            ))}
          </ul>
        </details>
      )}
      <div class="links">
        <ShareOwnLink />
      </div>
    </>
  );
}

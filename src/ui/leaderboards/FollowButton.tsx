import type { JSX } from 'preact';
import { type Friend, MOST_FOLLOWED } from '../../play/wins/friends.ts';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';

export function FollowButton({
  player,
  isLarge,
}: {
  player: Friend;
  isLarge?: boolean;
}): JSX.Element {
  const { friends, notices } = useServices();
  const { friends: words, form } = useStrings();
  const isFollowed = friends.has(player.id);

  async function toggle(): Promise<void> {
    if (isFollowed) await friends.unfollow(player.id);
    else if (!(await friends.follow(player))) notices.notify(words.full(MOST_FOLLOWED));
  }

  return (
    <button
      type="button"
      class={isLarge ? `button ${isFollowed ? '' : 'primary'}` : 'follow'}
      data-action={isFollowed ? 'unfollow' : 'follow'}
      data-once
      onClick={() => void toggle().catch(() => notices.notify(form.problems.storage))}
    >
      <Text>{isFollowed ? words.unfollow : words.follow}</Text>
    </button>
  );
}

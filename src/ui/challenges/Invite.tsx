import type { JSX } from 'preact';
import type { SeenChallenge } from '../../play/challenges/challenges.ts';
import { mentionGame } from '../i18n/game-names.ts';
import { pathOf } from '../navigation/paths.ts';
import { Share } from '../parts/Share.tsx';
import { useStrings } from '../services.ts';

interface Props {
  challenge: Pick<SeenChallenge, 'id' | 'game'>;
  /** It does not wait to be pressed. */
  atOnce?: boolean;
}

/** Hands over a challenge's link. */
export function Invite({ challenge: { id, game }, atOnce }: Props): JSX.Element {
  const strings = useStrings();
  const words = strings.challenge;
  return (
    <Share
      label={words.invite}
      path={pathOf({ screen: 'challenge', id })}
      message={words.invitation(mentionGame(strings, game))}
      atOnce={atOnce}
    />
  );
}

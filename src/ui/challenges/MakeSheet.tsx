import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameId } from '../../engine/games.ts';
import type { Won } from '../../play/session/deals.ts';
import { mentionGame } from '../i18n/game-names.ts';
import { pathOf } from '../navigation/paths.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import { NameForm } from '../wins/NameForm.tsx';
import { Invite } from './Invite.tsx';
import { useMaking } from './useMaking.ts';
import { describeProblem } from './words.ts';

const DEAL_COUNTS = [1, 3, 5];

interface Props {
  game: GameId;
  /** The win to beat. Without one, the deals are fresh. */
  win?: Won;
  onClose(): void;
}

function Made({ id, game, win }: Omit<Props, 'onClose'> & { id: string }): JSX.Element {
  const { challenge: words } = useStrings();
  const path = pathOf({ screen: 'challenge', id });
  return (
    <>
      <p role="status">{words.made}</p>
      <code class="link" dir="ltr" translate={false}>
        {location.origin + path}
      </code>
      <div class="actions">
        <Invite challenge={{ id, game }} atOnce />
        <a class="button primary" href={path}>
          {win ? words.standings : words.playYours}
        </a>
      </div>
    </>
  );
}

function Making({ game, win }: Omit<Props, 'onClose'>): JSX.Element {
  const strings = useStrings();
  const words = strings.challenge;
  const making = useMaking(game);
  const [id, setId] = useState<string | null>(null);
  const make = (count: number): void =>
    void (win ? making.fromWin(win) : making.fresh(count)).then((made) => made && setId(made));
  useEffect(() => win && make(1), []);
  if (id) return <Made id={id} game={game} win={win} />;
  return (
    <>
      <p>
        <strong>{mentionGame(strings, game)}</strong> · {words.means}
      </p>
      <div class="actions">
        {!win &&
          DEAL_COUNTS.map((count) => (
            <button
              key={count}
              type="button"
              class="button primary"
              data-deals={count}
              data-once
              aria-disabled={making.state === 'making'}
              onClick={() => make(count)}
            >
              {words.deals(count)}
            </button>
          ))}
        {win && making.problem && (
          <button type="button" class="button primary" data-once onClick={() => make(1)}>
            {strings.list.retry}
          </button>
        )}
      </div>
      <p class={making.problem ? 'problem' : 'note'} role="status">
        <Text>
          {making.problem
            ? describeProblem(strings, making.problem)
            : win || making.state === 'making'
              ? words.making
              : words.fresh}
        </Text>
      </p>
    </>
  );
}

/** Makes a challenge and hands its link over. A challenge says who made it, so a name comes first. */
export function MakeSheet({ game, win, onClose }: Props): JSX.Element {
  const player = useServices().profile.player.value;
  const { challenge: words } = useStrings();
  return (
    <Dialog title={words.title} look="making" onClose={onClose}>
      {player && player.problem !== 'banned' ? (
        <Making game={game} win={win} />
      ) : (
        <>
          <p>{words.needsName}</p>
          <NameForm />
        </>
      )}
    </Dialog>
  );
}

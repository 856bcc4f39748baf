import type { JSX } from 'preact';
import { hasBalance } from '../../engine/vegas.ts';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { variantOf } from '../i18n/game-names.ts';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import { Clock } from './Clock.tsx';
import { GAME_PARTS } from './lazy-parts.ts';

/** Whether the game is ranked, and which deal it is if it was asked for by name. */
function Standing({ game }: { game: GameInPlay }): JSX.Element {
  const strings = useStrings();
  const { play } = strings;
  const { kind } = game.mode.value;
  const isTimeUp = game.status.value === 'time-up';
  const deal = game.deal.peek();
  const { origin } = deal;
  const labels = [
    variantOf(strings, deal.game),
    kind === 'ranked' && isTimeUp ? play.timeUp : play[kind === 'untimed' ? 'practice' : kind],
    origin.kind === 'daily' && play.daily,
    origin.kind === 'new' && origin.sort && play[origin.sort],
  ];
  return (
    <p
      class={
        (kind === 'ranked' || kind === 'challenge') && !isTimeUp ? 'standing' : 'standing practice'
      }
    >
      <Text>{labels.filter(Boolean).join(' · ')}</Text>{' '}
      {origin.kind !== 'new' && <GAME_PARTS.DealName deal={deal} />}
    </p>
  );
}

const PAUSE_ICON = 'M9 5v14M15 5v14';
const RESUME_ICON = 'M8 5v14l11-7z';

function PauseButton({ game }: { game: GameInPlay }): JSX.Element {
  const { play } = useStrings();
  const isPaused = game.status.value === 'paused';
  return (
    <button
      type="button"
      class="round"
      data-action="pause"
      data-once
      aria-label={play.pause}
      aria-pressed={isPaused}
      onClick={() => (isPaused ? game.resume() : game.pause())}
    >
      <Icon path={isPaused ? RESUME_ICON : PAUSE_ICON} />
    </button>
  );
}

interface Props {
  game: GameInPlay;
  onOptions(): void;
}

export function Header({ game, onOptions }: Props): JSX.Element {
  const { settings } = useServices();
  const { hideClock, relaxedClock, showMoves, showScore } = settings.current.value;
  const { isRelaxed } = game;
  const { games, nav } = useStrings();
  const { id } = game.rules;
  const isUnderWay = game.status.value && game.isUnderWay;
  return (
    <header class="bar">
      <a class="round go-back" href="/" aria-label={nav.menu}>
        <Icon path={ICONS.back} />
      </a>
      <div class="heading">
        <h1>
          {isUnderWay ? (
            <button type="button" data-action="options" aria-haspopup="dialog" onClick={onOptions}>
              {games[id]}
              <Icon path={ICONS.unfold} />
            </button>
          ) : (
            games[id]
          )}
        </h1>
        <Standing game={game} />
      </div>
      {(showMoves || showScore || hasBalance(id)) && <GAME_PARTS.Tally game={game} />}
      {game.mode.value.kind !== 'untimed' && (
        <Clock seconds={game.seconds} hidden={isRelaxed ? !relaxedClock : hideClock} />
      )}
      {isRelaxed && isUnderWay && <PauseButton game={game} />}
    </header>
  );
}

import type { JSX } from 'preact';
import { hasBalance } from '../../engine/vegas.ts';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { variantOf } from '../i18n/game-names.ts';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import { Clock } from './Clock.tsx';
import { GAME_PARTS } from './lazy-parts.ts';
import { explainStanding } from './standing-words.ts';

/** Whether the game is ranked and, unless its seed is still a secret, which deal it is. */
function Standing({ game }: { game: GameInPlay }): JSX.Element {
  const services = useServices();
  const { play } = useStrings();
  const mode = game.mode.value.kind;
  const isTimeUp = game.status.value === 'time-up';
  const { origin } = game.deal.peek();
  const isUnranked = mode !== 'ranked' || isTimeUp;
  const labels = [
    mode === 'ranked'
      ? isTimeUp
        ? play.timeUp
        : play.ranked
      : mode === 'relaxed'
        ? play.relaxed
        : play.practice,
    origin.kind === 'daily' && play.daily,
    origin.kind === 'new' && origin.sort && play[origin.sort],
  ];
  const explain = (): void => explainStanding(services, game);
  return (
    <div class="deal-line">
      <button type="button" class={isUnranked ? 'standing practice' : 'standing'} onClick={explain}>
        <Text>{labels.filter(Boolean).join(' · ')}</Text>
      </button>
      <GAME_PARTS.DealLabel game={game} />
    </div>
  );
}

const PAUSE_ICON = 'M9 5v14M15 5v14';
const RESUME_ICON = 'M8 5v14l11-7z';

function PauseButton({ game }: { game: GameInPlay }): JSX.Element | null {
  const { play } = useStrings();
  const isPaused = game.status.value === 'paused';
  if (!game.isUnderWay) return null;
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

export function Header({ game }: { game: GameInPlay }): JSX.Element {
  const { settings } = useServices();
  const { hideClock, relaxedClock, showMoves, showScore } = settings.current.value;
  const { isRelaxed } = game;
  const strings = useStrings();
  const { games, nav } = strings;
  const { id } = game.rules;
  return (
    <header class={isRelaxed ? 'bar relaxed' : 'bar'}>
      <a class="round" href="/" aria-label={nav.menu}>
        <Icon path={ICONS.menu} />
      </a>
      <div class="heading">
        {(showMoves || showScore || hasBalance(id)) && <GAME_PARTS.Tally game={game} />}
        <h1>
          <span>{games[id]}</span> <small>{variantOf(strings, id)}</small>
        </h1>
        <Standing game={game} />
      </div>
      {game.mode.value.kind !== 'untimed' && (
        <Clock seconds={game.seconds} hidden={isRelaxed ? !relaxedClock : hideClock} />
      )}
      {isRelaxed && <PauseButton game={game} />}
      <a class="round" href="/help" aria-label={nav.help}>
        <Icon path={ICONS.help} />
      </a>
      <a class="round" href="/settings" aria-label={nav.settings}>
        <Icon path={ICONS.settings} />
      </a>
    </header>
  );
}

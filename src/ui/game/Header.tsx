import type { JSX } from 'preact';
import type { Game } from '../../play/session/game.ts';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { Text } from '../parts/Text.tsx';
import { useCoreStrings, useServices } from '../services.ts';
import { Clock } from './Clock.tsx';

/** Whether the game is ranked and, unless its seed is still a secret, which deal it is. */
function Standing({ game }: { game: Game }): JSX.Element {
  const { notices, menuChunk } = useServices();
  const DealLabel = menuChunk.current.value?.DealLabel;
  const { play, practice } = useCoreStrings();
  const reason = game.practice.value;
  const status = game.status.value;
  const saved = game.saved.peek();
  const isUnranked = reason !== null || status === 'time-up';
  const labels = [
    reason ? play.practice : isUnranked ? play.timeUp : play.ranked,
    saved.daily && play.daily,
    saved.winnable && play[saved.grade ?? 'winnable'],
  ];
  const explain = (): void =>
    notices.notify(reason ? practice[reason] : isUnranked ? play.timeUpMeans : play.rankedMeans);
  return (
    <div class="deal-line">
      <button type="button" class={isUnranked ? 'standing practice' : 'standing'} onClick={explain}>
        <Text>{labels.filter(Boolean).join(' · ')}</Text>
      </button>
      {DealLabel && <DealLabel game={game} />}
    </div>
  );
}

export function Header({ game }: { game: Game }): JSX.Element {
  const { settings } = useServices();
  const { games, nav } = useCoreStrings();
  const [name, variant] = games[game.rules.id];
  return (
    <header class="bar">
      <a class="round" href="/" aria-label={nav.menu}>
        <Icon path={ICONS.menu} />
      </a>
      <div class="heading">
        <h1>
          {name} <small>{variant}</small>
        </h1>
        <Standing game={game} />
      </div>
      {game.practice.value !== 'untimed' && (
        <Clock seconds={game.seconds} hidden={settings.current.value.hideClock} />
      )}
      <a class="round" href="/help" aria-label={nav.help}>
        <Icon path={ICONS.help} />
      </a>
      <a class="round" href="/settings" aria-label={nav.settings}>
        <Icon path={ICONS.settings} />
      </a>
    </header>
  );
}

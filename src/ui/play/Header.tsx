import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Game } from '../../play/game.ts';
import { settings } from '../../play/settings.ts';
import { formatSeconds } from '../format.ts';
import { tableText } from '../i18n/language.ts';
import { notify } from '../notices.ts';
import { ICONS, Icon } from '../parts/Icon.tsx';

export function Header({ game }: { game: Game }): JSX.Element {
  const { games, nav, play, practice } = tableText.value;
  const reason = game.practice.value;
  const time = useComputed(() => formatSeconds(game.seconds.value));
  const { game: id, daily, winnable } = game.saved.peek();
  const [name, variant] = games[id];
  return (
    <header class="bar">
      <a class="round" href="/" aria-label={nav.menu}>
        <Icon path={ICONS.menu} />
      </a>
      <div class="heading">
        <h1>
          {name} <small>{variant}</small>
        </h1>
        <button
          type="button"
          class={reason ? 'standing practice' : 'standing'}
          onClick={() => notify(reason ? practice[reason] : play.rankedMeans)}
        >
          {reason ? play.practice : play.ranked}
          {daily && ` · ${play.daily}`}
          {winnable && ` · ${play.winnable}`}
        </button>
      </div>
      {reason !== 'untimed' && (
        <span class="clock" role="timer" aria-label={play.clock} hidden={settings.value.hideClock}>
          {time}
        </span>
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

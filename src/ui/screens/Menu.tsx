import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { makeCard } from '../../engine/cards.ts';
import { GAME_IDS, type GameId } from '../../engine/games.ts';
import { elapsedSince } from '../../play/clock.ts';
import { changeSettings, settings } from '../../play/settings.ts';
import { gamesInProgress } from '../../play/table.ts';
import type { SavedGame } from '../../storage/games.ts';
import { formatSeconds } from '../format.ts';
import { tableText } from '../i18n/language.ts';
import { onBareEnter } from '../parts/enter.ts';
import { Face } from '../parts/Face.tsx';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { Toggle } from '../parts/Toggle.tsx';
import { useLoaded } from '../parts/useLoaded.ts';
import { MenuStatus } from './MenuStatus.tsx';

const [C, D, H, S] = [0, 1, 2, 3];

/** The cards that picture each game. */
const EMBLEMS: Record<GameId, number[]> = {
  klondike: [makeCard(1, S), makeCard(13, H)],
  spider1: [makeCard(12, S), makeCard(13, S)],
  spider2: [makeCard(11, S), makeCard(12, H)],
  freecell: [makeCard(1, D), makeCard(11, C)],
  klondike3: [makeCard(1, C), makeCard(2, D), makeCard(3, S)],
  spider4: [makeCard(4, C), makeCard(4, D), makeCard(4, S), makeCard(4, H)],
};

const PAGES = [
  { page: 'calendar', byGame: true, icon: 'M4 6h16v14H4zM4 10h16M8 3v4m8-4v4m-7 8 2 2 4-4' },
  {
    page: 'tables',
    byGame: true,
    icon: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 3 1 5 4 5m10-5h4c0 3-1 5-4 5M12 14v6M8 20h8',
  },
  { page: 'stats', byGame: true, icon: 'M4 20h16M7 16v-5m5 5V5m5 11V9' },
  { page: 'wins', byGame: false, icon: 'M12 9a6 6 0 1 0 .01 0M9 9 6 3h4l2 4 2-4h4l-3 6' },
  { page: 'help', byGame: false, icon: ICONS.help },
  { page: 'settings', byGame: false, icon: ICONS.settings },
] as const;

function setWinnableOnly(winnableOnly: boolean): void {
  changeSettings({ winnableOnly });
  if (!winnableOnly) return;
  // Should this fail, the deals are proved as they are asked for.
  import('../../play/solving/winnable.ts')
    .then((solving) => solving.keepDealsReady())
    .catch(() => {});
}

function Tile({ game, saved }: { game: GameId; saved?: SavedGame }): JSX.Element {
  const { games, menu } = tableText.value;
  const [name, variant] = games[game];
  const seconds = saved ? Math.floor(elapsedSince(saved.clock) / 1000) : 0;
  return (
    <a class="tile" href={`/play/${game}`} data-intent="continue">
      <span class="emblem">
        {EMBLEMS[game].map((card) => (
          <Face key={card} card={card} />
        ))}
      </span>
      <strong>{name}</strong> <span>{variant}</span>{' '}
      {saved && (
        <em>
          {menu.resume} {saved.standing === 'untimed' ? '' : formatSeconds(seconds)}
        </em>
      )}
    </a>
  );
}

export function Menu(): JSX.Element {
  const { nav, menu } = tableText.value;
  const inProgress = useLoaded(gamesInProgress);
  const favourite = inProgress?.[0]?.game ?? GAME_IDS[0];

  useEffect(
    () =>
      onBareEnter(() =>
        document.querySelector<HTMLElement>(`[href="/play/${favourite}"]`)?.click(),
      ),
    [favourite],
  );

  return (
    <main class="menu" tabIndex={-1}>
      <header>
        <h1>
          Solitaire <span>TH</span>
        </h1>
        <p>{menu.motto}</p>
      </header>
      <div class="tiles">
        {GAME_IDS.map((game) => (
          <Tile key={game} game={game} saved={inProgress?.find(({ slot }) => slot === game)} />
        ))}
      </div>
      <div class="dealing">
        <Toggle name="winnableOnly" isOn={settings.value.winnableOnly} onChange={setWinnableOnly}>
          {menu.winnableOnly}
        </Toggle>
        <a href="/deal">{nav.deal}</a>
      </div>
      <nav aria-label={nav.menu}>
        {PAGES.map(({ page, icon, byGame }) => (
          <a key={page} class="tool" href={byGame ? `/${page}/${favourite}` : `/${page}`}>
            <Icon path={icon} />
            {nav[page]}
          </a>
        ))}
      </nav>
      <MenuStatus />
    </main>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { makeCard } from '../../engine/cards.ts';
import { GAME_IDS, type GameId } from '../../engine/games.ts';
import { elapsedSince } from '../../play/clock.ts';
import { gamesInProgress } from '../../play/table.ts';
import type { SavedGame } from '../../storage/games.ts';
import { formatSeconds } from '../format.ts';
import { text } from '../i18n/text.ts';
import { onBareEnter } from '../parts/enter.ts';
import { Face } from '../parts/Face.tsx';
import { Icon } from '../parts/Icon.tsx';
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

function Tile({ game, saved }: { game: GameId; saved?: SavedGame | null }): JSX.Element {
  const { games, menu } = text.value;
  const [name, variant] = games[game];
  const seconds = saved ? Math.floor(elapsedSince(saved.clock) / 1000) : 0;
  return (
    // With nothing to resume, a tile deals anew rather than show a game whose time ran out.
    <a class="tile" href={`/play/${game}`} data-anew={saved === null ? '' : undefined}>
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
  const { nav, menu } = text.value;
  const [inProgress, setInProgress] = useState<SavedGame[]>();
  const savedIn = (game: GameId): SavedGame | null | undefined =>
    inProgress && (inProgress.find(({ slot }) => slot === game) ?? null);
  const favourite = inProgress?.[0]?.game ?? GAME_IDS[0];

  useEffect(() => {
    void gamesInProgress().then(setInProgress);
  }, []);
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
          <Tile key={game} game={game} saved={savedIn(game)} />
        ))}
      </div>
      <nav aria-label={nav.menu}>
        <a class="tool" href={`/tables/${favourite}`}>
          <Icon name="tables" />
          {nav.tables}
        </a>
        {(['wins', 'help', 'settings'] as const).map((page) => (
          <a key={page} class="tool" href={`/${page}`}>
            <Icon name={page} />
            {nav[page]}
          </a>
        ))}
      </nav>
      <MenuStatus />
    </main>
  );
}

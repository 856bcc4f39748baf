import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { familyOf, type GameId } from '../../engine/games.ts';
import { variantOf } from '../i18n/game-names.ts';
import { useServices, useStrings } from '../services.ts';
import { FAMILIES, variantsOf } from './families.ts';

interface Props {
  current: GameId;
  pathOf: (game: GameId) => string;
}

/** The families and, under them, the variants of the one that is chosen. */
export function GameChooser({ current, pathOf }: Props): JSX.Element {
  const { recentGames } = useServices();
  const strings = useStrings();
  const { games, nav } = strings;
  const family = familyOf(current);
  const leaders = FAMILIES.map((each) =>
    each === family ? current : recentGames.lastAmong(variantsOf(each)),
  );
  const variants = variantsOf(family);
  const row = useRef<HTMLDivElement>(null);
  // Where the row scrolls, the chosen game is brought to its middle.
  useLayoutEffect(() => {
    const chosen = row.current?.querySelector<HTMLElement>('[aria-current]');
    if (!row.current || !chosen) return;
    row.current.scrollLeft = chosen.offsetLeft - (row.current.clientWidth - chosen.offsetWidth) / 2;
  }, [family]);
  const link = (game: GameId, label: string, mark: 'page' | 'true'): JSX.Element => (
    <a
      key={label}
      href={pathOf(game)}
      data-replace
      aria-current={game === current ? mark : undefined}
    >
      {label}
    </a>
  );
  return (
    <nav class="game-chooser" aria-label={nav.games}>
      <div class="families" ref={row}>
        {leaders.map((game) => link(game, games[game], variants.length > 1 ? 'true' : 'page'))}
      </div>
      {variants.length > 1 && (
        <div class="variants">
          {variants.map((game) => link(game, variantOf(strings, game) ?? games[game], 'page'))}
        </div>
      )}
    </nav>
  );
}

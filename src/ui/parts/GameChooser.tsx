import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { familyOf, type GameId } from '../../engine/games.ts';
import { mentionGame, variantOf } from '../i18n/game-names.ts';
import { useServices, useStrings } from '../services.ts';
import { FAMILIES, familyName, gamesOf, headsOf } from './families.ts';

interface Props {
  current: GameId;
  pathOf: (game: GameId) => string;
}

/** Where the row scrolls, the chosen link is brought to its middle. */
function Row(props: { class: string; chosen: string; children: ComponentChildren }): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const link = row.current?.querySelector<HTMLElement>('[aria-current]');
    if (!row.current || !link) return;
    row.current.scrollLeft = link.offsetLeft - (row.current.clientWidth - link.offsetWidth) / 2;
  }, [props.chosen]);
  return (
    <div class={props.class} ref={row}>
      {props.children}
    </div>
  );
}

/** The families and, under them, the games of the one that is chosen. */
export function GameChooser({ current, pathOf }: Props): JSX.Element {
  const { recentGames } = useServices();
  const strings = useStrings();
  const family = familyOf(current);
  const relatives = gamesOf(family);
  const heads = headsOf(strings, family);
  const shortName = (game: GameId): string =>
    (heads.includes(game) && variantOf(strings, game)) || mentionGame(strings, game);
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
    <nav class="game-chooser" aria-label={strings.nav.games}>
      <Row class="families" chosen={family}>
        {FAMILIES.map((each) =>
          link(
            each === family ? current : recentGames.lastAmong(headsOf(strings, each)),
            familyName(strings, each),
            relatives.length > 1 ? 'true' : 'page',
          ),
        )}
      </Row>
      {relatives.length > 1 && (
        <Row class="variants" chosen={current}>
          {relatives.map((game) => link(game, shortName(game), 'page'))}
        </Row>
      )}
    </nav>
  );
}

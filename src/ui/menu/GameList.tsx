import type { JSX } from 'preact';
import type { Open, Summary } from '../../play/session/deals.ts';
import { pathOf } from '../navigation/paths.ts';
import { FAMILIES, familyName, gamesOf } from '../parts/families.ts';
import { GameName } from '../parts/GameName.tsx';
import { useServices, useStrings } from '../services.ts';
import { ResumeBadge } from './ResumeBadge.tsx';

/** Every game, by family. */
export function GameList({ resumable }: { resumable: Open<Summary>[] }): JSX.Element {
  const strings = useStrings();
  const { relaxed } = useServices().settings.current.value;
  return (
    <div class="game-list">
      {FAMILIES.map((family) => (
        <ul key={family} aria-label={familyName(strings, family)}>
          {gamesOf(family).map((game) => {
            const deal = resumable.find((each) => each.game === game);
            return (
              <li key={game}>
                <a href={pathOf({ screen: 'play', game, relaxed })} data-intent="continue">
                  <span>
                    <GameName game={game} />
                  </span>{' '}
                  {deal && <ResumeBadge deal={deal} />}
                </a>
              </li>
            );
          })}
        </ul>
      ))}
    </div>
  );
}

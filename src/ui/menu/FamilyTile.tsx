import type { JSX } from 'preact';
import type { Family } from '../../engine/declaration.ts';
import { emblemOf, type GameId } from '../../engine/games.ts';
import type { Open, Summary } from '../../play/session/deals.ts';
import { pathOf } from '../navigation/paths.ts';
import { Face } from '../parts/Face.tsx';
import { variantsOf } from '../parts/families.ts';
import { useServices, useStrings } from '../services.ts';
import { ResumeBadge } from './ResumeBadge.tsx';

/** Opens the variant that was played last. Each other variant is one tap too, beside it. */
export function FamilyTile({
  family,
  resumable,
  isFaceDown,
}: {
  family: Family;
  resumable: Open<Summary>[];
  isFaceDown: boolean;
}): JSX.Element {
  const { games } = useStrings();
  const { recentGames, settings } = useServices();
  const { relaxed } = settings.current.value;
  const lead = recentGames.lastOf(family);
  const others = variantsOf(family).filter((game) => game !== lead);
  const badgeOf = (game: GameId): JSX.Element | undefined => {
    const deal = resumable.find((each) => each.game === game);
    return deal && <ResumeBadge deal={deal} />;
  };
  return (
    <div class="family">
      <a class="tile" href={pathOf({ screen: 'play', game: lead, relaxed })} data-intent="continue">
        <span class="emblem">
          {emblemOf(lead).map((card) =>
            isFaceDown ? <span key={card} class="paper back" /> : <Face key={card} card={card} />,
          )}
        </span>
        <span class="title">
          <strong>{games[lead][0]}</strong> <span>{games[lead][1]}</span>
        </span>{' '}
        {badgeOf(lead)}
      </a>
      {others.length > 0 && (
        <div class="other-variants">
          {others.map((game) => (
            <a key={game} href={pathOf({ screen: 'play', game, relaxed })} data-intent="continue">
              <span class="spoken-only">{games[game][0]} </span>
              {games[game][1]} {badgeOf(game)}
            </a>
          ))}
        </div>
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import type { Family } from '../../engine/declaration.ts';
import { emblemOf, type GameId } from '../../engine/games.ts';
import type { Open, Summary } from '../../play/session/deals.ts';
import { variantOf } from '../i18n/game-names.ts';
import { pathOf } from '../navigation/paths.ts';
import { Face } from '../parts/Face.tsx';
import { headsOf } from '../parts/families.ts';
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
  const strings = useStrings();
  const { games, taglines } = strings;
  const { recentGames, settings } = useServices();
  const { relaxed } = settings.current.value;
  const variants = headsOf(strings, family);
  const lead = recentGames.lastAmong(variants);
  const others = variants.filter((game) => game !== lead);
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
          <strong>{games[lead]}</strong> <span>{variantOf(strings, lead) ?? taglines[family]}</span>
        </span>{' '}
        {badgeOf(lead)}
      </a>
      {others.length > 0 && (
        <div class="other-variants">
          {others.map((game) => (
            <a key={game} href={pathOf({ screen: 'play', game, relaxed })} data-intent="continue">
              <span class="spoken-only">{games[game]} </span>
              {variantOf(strings, game)} {badgeOf(game)}
            </a>
          ))}
        </div>
      )}
    </div>
  );
}

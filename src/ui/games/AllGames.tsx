import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { familyOf, GAME_IDS, type GameId } from '../../engine/games.ts';
import { oddsOf } from '../../play/records/odds.ts';
import { useFormats } from '../i18n/formats.ts';
import { mentionGame } from '../i18n/game-names.ts';
import { ResumeBadge } from '../menu/ResumeBadge.tsx';
import { useWaitingGames } from '../menu/useWaitingGames.ts';
import { pathOf, resumePath } from '../navigation/paths.ts';
import { useKept } from '../navigation/useKept.ts';
import { DealKind } from '../parts/DealKind.tsx';
import { FAMILIES, familyName, gamesOf } from '../parts/families.ts';
import { GameRow } from '../parts/GameRow.tsx';
import { Page } from '../parts/Page.tsx';
import { useServices, useStrings } from '../services.ts';

/** Without case, accents, spaces or punctuation, so that "bakers" finds Baker’s Game. */
const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

function OddsLine({ game }: { game: GameId }): JSX.Element {
  const { allGames } = useStrings();
  const { minutes, winnable, kind } = oddsOf(game);
  return (
    <>
      {allGames.minutes(minutes)} · {allGames.winnable[kind](useFormats().percent(winnable))}
    </>
  );
}

/** Every game by family, after those in progress. */
export function AllGames(): JSX.Element {
  const strings = useStrings();
  const { nav, allGames: words } = strings;
  const { relaxed } = useServices().settings.current.value;
  const { begun, behind } = useWaitingGames();
  const search = useKept('search', () => signal(''));
  const sought = search.value.split(/\s+/).map(plain).filter(Boolean);
  // A game's id is its English name, which a player of any language may know it by.
  const hits = (game: GameId): number =>
    sought.filter((word) => plain(mentionGame(strings, game) + game).includes(word)).length;
  // The games with the most of the words, so that "spider solitaire" finds Spider.
  const most = Math.max(Math.min(1, sought.length), ...GAME_IDS.map(hits));
  const matches = (game: GameId): boolean => hits(game) === most;
  const families = FAMILIES.map((family) => gamesOf(family).filter(matches)).filter(
    ({ length }) => length > 0,
  );
  return (
    <Page title={nav.allGames} isOpen>
      <input
        type="search"
        name="search"
        aria-label={words.search}
        placeholder={words.search}
        autocomplete="off"
        value={search.value}
        onInput={({ currentTarget }) => {
          search.value = currentTarget.value;
        }}
      />
      {begun.length > 0 && sought.length === 0 && (
        <section>
          <h2>{strings.stats.outcomes['in-progress']}</h2>
          <ul class="game-rows begun">
            {begun.map((deal) => (
              <GameRow
                key={deal.id}
                game={deal.game}
                path={resumePath(deal)}
                isOneDeal
                detail={<DealKind deal={deal} />}
              >
                <ResumeBadge deal={deal} />
              </GameRow>
            ))}
          </ul>
        </section>
      )}
      {families.map((games) => {
        const family = familyOf(games[0] as GameId);
        return (
          <section key={family}>
            <h2>{familyName(strings, family)}</h2>
            <ul class="game-rows">
              {games.map((game) => {
                const deal = behind(game);
                return (
                  <GameRow
                    key={game}
                    game={game}
                    path={pathOf({ screen: 'play', game, relaxed })}
                    detail={<OddsLine game={game} />}
                  >
                    {deal && <ResumeBadge deal={deal} />}
                  </GameRow>
                );
              })}
            </ul>
          </section>
        );
      })}
      <p class="empty" role="status">
        {families.length === 0 && words.none}
      </p>
    </Page>
  );
}

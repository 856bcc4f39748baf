import type { JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import type { Leaderboard } from '../../play/records/leaderboard-reader.ts';
import { parseCountry } from '../../protocol/countries.ts';
import { likelyCountry, useFormats } from '../i18n/formats.ts';
import { useLazyStrings } from '../i18n/useLazyStrings.ts';
import { pathOf, type RouteOf } from '../navigation/routes.ts';
import { CountryOptions } from '../parts/CountryOptions.tsx';
import { GameChooser } from '../parts/GameChooser.tsx';
import { Page } from '../parts/Page.tsx';
import { Toggle } from '../parts/Toggle.tsx';
import { useServices } from '../services.ts';
import { Ranking } from './Ranking.tsx';

export function LeaderboardScreen(route: RouteOf<'tables'> & { game: GameId }): JSX.Element {
  const { router, profile } = useServices();
  const { nav, leaderboard } = useLazyStrings();
  const formats = useFormats();
  const board: Leaderboard = {
    game: route.game,
    country: parseCountry(route.country ?? ''),
    serverTimedOnly: route.serverTimedOnly ?? false,
  };
  const pathWith = (change: Partial<Leaderboard>): string =>
    pathOf({ screen: 'tables', ...board, ...change });
  const home = profile.player.value?.country ?? likelyCountry();

  return (
    <Page title={nav.tables}>
      <GameChooser current={board.game} pathOf={(each) => pathWith({ game: each })} />
      <div class="scopes">
        {[null, ...(home ? [home] : [])].map((country) => (
          <a
            key={country}
            href={pathWith({ country })}
            data-replace
            aria-current={country === board.country ? 'page' : undefined}
          >
            {country ? formats.country(country) : leaderboard.world}
          </a>
        ))}
        <select
          name="table-country"
          aria-label={leaderboard.anyCountry}
          value={board.country === home ? '' : (board.country ?? '')}
          onChange={(event) => router.replace(pathWith({ country: event.currentTarget.value }))}
        >
          <option value="">{leaderboard.other}</option>
          <CountryOptions />
        </select>
      </div>
      <Toggle
        name="timing"
        isOn={board.serverTimedOnly}
        onChange={(serverTimedOnly) => router.replace(pathWith({ serverTimedOnly }))}
      >
        {leaderboard.serverTimedOnly}
      </Toggle>
      <Ranking board={board} />
      <p class="note">{leaderboard.timingMeans}</p>
    </Page>
  );
}

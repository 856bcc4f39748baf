import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GAME_IDS } from '../../engine/games.ts';
import type { History } from '../../play/records/history.ts';
import {
  dailyWinsIn,
  shareWon,
  type Totals,
  totalsByGame,
  totalsOf,
} from '../../play/records/statistics.ts';
import { useFormats } from '../i18n/formats.ts';
import { Figures, shown } from '../parts/Figures.tsx';
import { useStrings } from '../services.ts';
import { useDeals } from './useDeals.ts';

/** Every deal of every game, ranked or not. The others are read once `shownGame` has been. */
export function AllGames({ shownGame }: { shownGame: History | null }): JSX.Element {
  const { stats, games, nav } = useStrings();
  const formats = useFormats();
  const others = useDeals(shownGame && GAME_IDS.filter((game) => !shownGame.games.includes(game)));
  const all = useMemo(() => {
    if (!shownGame || !others) return undefined;
    const deals = shownGame.deals.concat(others.deals);
    return { ...totalsOf(deals), daily: dailyWinsIn(deals), byGame: totalsByGame(deals) };
  }, [shownGame, others]);
  const number = (count?: number): string => shown(count, (each) => formats.number(each));
  const share = (totals?: Totals): string =>
    shown(totals && shareWon(totals), (each) => formats.percent(each));
  return (
    <section class="all-games">
      <h2>{stats.allGames}</h2>
      <Figures
        inRows
        figures={[
          [stats.begun, number(all?.begun)],
          [stats.wins, number(all?.wins)],
          [stats.share, share(all)],
          [stats.dailyWins, number(all?.daily)],
        ]}
      />
      <details class="section">
        <summary>{stats.byGame}</summary>
        <table>
          <thead>
            <tr>
              <th scope="col">{nav.games}</th>
              <th scope="col">{stats.wins}</th>
              <th scope="col">{stats.share}</th>
            </tr>
          </thead>
          <tbody>
            {all?.byGame.map(([game, totals]) => (
              <tr key={game}>
                <th scope="row">
                  {games[game][0]} <small>{games[game][1]}</small>
                </th>
                <td translate={false}>{number(totals.wins)}</td>
                <td translate={false}>{share(totals)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}

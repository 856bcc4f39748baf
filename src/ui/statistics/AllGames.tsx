import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  dailyWinsIn,
  shareWon,
  type Totals,
  totalsByGame,
  totalsOf,
} from '../../play/records/statistics.ts';
import type { Summary } from '../../play/session/deals.ts';
import { useFormats } from '../i18n/formats.ts';
import { variantOf } from '../i18n/game-names.ts';
import { Figures, shown } from '../parts/Figures.tsx';
import { useStrings } from '../services.ts';

/** Every deal of every game, ranked or not. */
export function AllGames({ deals }: { deals: Summary[] | null }): JSX.Element {
  const strings = useStrings();
  const { stats, games, nav } = strings;
  const formats = useFormats();
  const all = useMemo(
    () =>
      deals
        ? { ...totalsOf(deals), daily: dailyWinsIn(deals), byGame: totalsByGame(deals) }
        : undefined,
    [deals],
  );
  const number = (count?: number): string => shown(count, (each) => formats.number(each));
  const share = (totals?: Totals): string =>
    shown(totals && shareWon(totals), (each) => formats.percent(each));
  return (
    <section class="all-games">
      <h2>{nav.allGames}</h2>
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
                  {games[game]} <small>{variantOf(strings, game)}</small>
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

import type { JSX } from 'preact';
import type { WinningLine } from '../../play/review/analysis.ts';
import { countStockUses, type Try } from '../../play/review/log.ts';
import { partingPoints } from '../../play/review/points.ts';
import type { Review } from '../../play/review/reviews.ts';
import { useFormats } from '../i18n/formats.ts';
import { useStrings } from '../services.ts';
import { PointList } from './PointList.tsx';

/** The player's last try beside the coach's line from the deal, if it has one. */
export function Comparison({
  review,
  coach,
}: {
  review: Review;
  coach: WinningLine | null;
}): JSX.Element {
  const { review: words, leaderboard, coach: coachWords } = useStrings();
  const formats = useFormats();
  const attempt = review.tries.at(-1) as Try;
  const lines = coach ? [attempt.words, coach.words] : [attempt.words];
  const stock = lines.map(countStockUses);
  const undone = review.words.filter((word) => word === 'u').length - attempt.takenBack;
  const rows: [label: string, counts: number[]][] = [
    [words.rows.cards, lines.map((line) => line.length - countStockUses(line))],
    [words.rows.stock, stock],
    [words.rows.all, lines.map((line) => line.length)],
    [words.rows.undone, lines.map((line) => (line === coach?.words ? 0 : undone))],
  ];
  const note = review.status === 'won' ? words.notShortest : words.notAWin;
  return (
    <section>
      <h2>{words.comparison}</h2>
      <table class="comparison">
        <thead>
          <tr>
            <td />
            <th scope="col">{leaderboard.you}</th>
            {coach && <th scope="col">{coachWords.title}</th>}
          </tr>
        </thead>
        <tbody>
          {rows
            .filter(([label, counts]) => label === words.rows.all || counts.some(Boolean))
            .map(([label, counts]) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {counts.map((count, column) => (
                  <td key={column} translate={false}>
                    {formats.number(count)}
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
      <p class="note" key={!coach}>
        {coach ? note : words.noLine}
      </p>
      {coach && <PointList review={review} points={partingPoints(attempt, coach)} />}
    </section>
  );
}

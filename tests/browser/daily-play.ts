import { deal } from '../../src/engine/deal.ts';
import { makeAction } from '../../src/engine/notation.ts';
import { dailySeed } from '../../src/protocol/daily.ts';
import { parseDate } from '../../src/protocol/periods.ts';
import { shorten } from '../../src/solver/shorten.ts';
import { solve } from '../../src/solver/solve.ts';
import { GAMES } from '../games.ts';
import { expectPosition, playWords } from './board.ts';

/** Plays a day's FreeCell but for its last `short` actions, and gives those. */
export async function nearlyWinDaily(page, date, short = 1) {
  const rules = GAMES.freecell;
  const start = deal(rules, await dailySeed('freecell', parseDate(date)));
  await expectPosition(page, 'freecell', start);
  const { plays } = solve(rules, start, { nodes: 5_000_000 });
  const words = shorten(rules, start, plays).map((play) => makeAction(rules, play));
  await playWords(page, words.slice(0, -short));
  return words.slice(-short);
}

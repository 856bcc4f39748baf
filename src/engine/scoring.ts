// The classic scores. They are for show, and no verdict or table reads them. They stand apart from
// the rules so that a player who keeps no score does not fetch them with the first deal.

import { SUIT_SIZE } from './cards.ts';
import type { ScoreKind } from './declaration.ts';
import { cardsHome } from './home.ts';
import type { Line } from './log.ts';
import { isMove, type Play } from './notation.ts';
import { isColumn } from './pile-specs.ts';
import { countCards, isEmpty, type Position, sizeOf } from './position.ts';
import type { Rules } from './rules.ts';
import { VEGAS_AT_DEAL, vegasScore } from './vegas.ts';

interface Step {
  rules: Rules;
  play: Play;
  before: Position;
  after: Position;
  /** The plays since the stock was last used, this one included. */
  run: number;
}

interface Scoring {
  atDeal: number;
  /** The score after a play. */
  next(score: number, step: Step): number;
}

const faceDown = ({ down }: Position): number => down.reduce((sum, count) => sum + count, 0);

const sentHome = ({ rules, before, after }: Step): number =>
  cardsHome(rules, after) - cardsHome(rules, before);

/** Turning three, the first three passes are free. */
function turnOverCost({ rules, play, before, after }: Step): number {
  if (play !== 'stock' || after.turnOvers === before.turnOvers) return 0;
  if (rules.draw === 1) return 100;
  return after.turnOvers >= 3 ? 20 : 0;
}

const standard: Scoring = {
  atDeal: 0,
  next(score, step) {
    const { rules, play, before, after } = step;
    const home = sentHome(step);
    const turned = faceDown(before) - faceDown(after);
    const leavesWaste = isMove(play) && play.from === rules.waste && isColumn(rules, play.to);
    const points = home * (home > 0 ? 10 : 15) + turned * 5 + (leavesWaste ? 5 : 0);
    return Math.max(0, score + points - turnOverCost(step));
  },
};

const vegas: Scoring = {
  atDeal: VEGAS_AT_DEAL,
  next: (_, { rules, after }) => vegasScore(rules, after),
};

const spider: Scoring = {
  atDeal: 500,
  next: (score, step) => score - 1 + (100 * sentHome(step)) / SUIT_SIZE,
};

/** The peaks are the first three places. */
const peaksLeft = (position: Position): number => countCards(position, [0, 1, 2]);

const tripeaks: Scoring = {
  atDeal: 0,
  next(score, { play, before, after, run }) {
    if (play === 'stock') return score - 5;
    if (peaksLeft(after) === peaksLeft(before)) return score + run;
    return score + run + (peaksLeft(after) === 0 ? 30 : 15);
  },
};

/** Low is good: the cards left in the columns or, once they are clear, minus those in the stock. */
const golf: Scoring = {
  atDeal: 35,
  next: (_, { rules, after }) =>
    rules.columns.every((column) => isEmpty(after, column))
      ? 0 - sizeOf(after, rules.stock)
      : countCards(after, rules.columns),
};

const SCORINGS: Record<ScoreKind, Scoring> = { standard, vegas, spider, tripeaks, golf };

export interface Tally {
  /** The plays that stand, so Undo takes one off. */
  moves: number;
  /** Null in a game that has none. */
  score: number | null;
}

/** Works out a line's tally, and remembers it, so that a move costs one step however long the game. */
export class Scorer {
  private readonly known = new WeakMap<Line, Tally & Pick<Step, 'run'>>();

  constructor(private readonly rules: Rules) {}

  tally(line: Line): Tally {
    const { rules, known } = this;
    const scoring = rules.declared.score && SCORINGS[rules.declared.score];
    const unknown: Line[] = [];
    let from = line;
    for (; from.before && !known.has(from); from = from.before) unknown.push(from);
    let { moves, score, run } = known.get(from) ?? {
      moves: 0,
      score: scoring?.atDeal ?? null,
      run: 0,
    };
    for (const each of unknown.reverse()) {
      const play = each.last as Play;
      moves++;
      run = play === 'stock' ? 0 : run + 1;
      const step = { rules, play, before: from.position, after: each.position, run };
      score = scoring?.next(score ?? 0, step) ?? null;
      known.set(each, { moves, score, run });
      from = each;
    }
    return { moves, score };
  }
}

import type { Rules } from '../../src/engine/rules.ts';
import type { Fitted, Grades } from '../../src/search/fitted.ts';
import { easeOf } from '../../src/solver/difficulty/grade.ts';
import { take, wonDealsFor } from './deals.ts';

const DEALS = 160;
/** The share of winnable deals in each grade. */
const SHARE = 1 / 8;

export function fitGrades(rules: Rules, fitted: Fitted): Grades {
  const { attempts } = fitted.grades;
  const eases = take(wonDealsFor(rules, fitted, 'grades'), DEALS)
    .map((start) => easeOf(rules, start, attempts))
    .sort((a, b) => a - b);
  const hard = Math.ceil(1_000 * (eases[SHARE * DEALS] as number)) / 1_000;
  const easy = Math.floor(1_000 * (eases[(1 - SHARE) * DEALS] as number)) / 1_000;
  const percent = (isOfGrade: (ease: number) => boolean): string =>
    `${Math.round((100 * eases.filter(isOfGrade).length) / DEALS)}%`;
  const shares = [percent((ease) => ease <= hard), percent((ease) => ease >= easy)];
  console.log(`  Hard up to ${hard} (${shares[0]}), Easy from ${easy} (${shares[1]})`);
  if (hard >= easy) throw new Error(`The casual player cannot tell ${rules.id}'s deals apart.`);
  return { attempts, hard, easy };
}

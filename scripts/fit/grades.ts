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
  const thousandths = (share: number): number => 1_000 * (eases[share * DEALS] as number);
  const leastEasy = Math.floor(thousandths(1 - SHARE));
  const easy = leastEasy / 1_000;
  // Where nearly every deal is Easy, all the rest are Hard.
  const hard = Math.min(Math.ceil(thousandths(SHARE)), leastEasy - 1) / 1_000;
  const hardShare = eases.filter((ease) => ease <= hard).length / DEALS;
  const easyShare = eases.filter((ease) => ease >= easy).length / DEALS;
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  console.log(
    `  Hard up to ${hard} (${percent(hardShare)}), Easy from ${easy} (${percent(easyShare)})`,
  );
  if (hardShare < SHARE / 4)
    throw new Error(`The casual player cannot tell ${rules.id}'s deals apart.`);
  return { attempts, hard, easy };
}

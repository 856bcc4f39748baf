import { scramble } from '../../src/solver/hash.ts';

export type Numbers = Record<string, number>;

export interface Problem<Deal> {
  readonly start: Numbers;
  /** The numbers to fit, and how far at least each is changed in a trial. The rest are kept. */
  readonly steps: Numbers;
  /** The next deals to try. */
  deals(count: number): Deal[];
  /** Lower is better. */
  loss(numbers: Numbers, deal: Deal): number;
  readonly dealsPerRound: number;
}

const DIRECTIONS_PER_ROUND = 5;
/** A trial also changes each number by this share of itself. */
const OWN_SHARE = 0.3;
/** The share of a trial's change that a round keeps. */
const RATE = { first: 0.5, last: 0.15 };
/** The result must beat the start on this many rounds' worth of new deals. */
const ROUNDS_OF_CHECK = 10;

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * Each round changes all the numbers at once, both ways in a few random directions, and moves towards
 * the changes that did better on the same deals. That makes headway though any one deal says little.
 */
export function optimise<Deal>(problem: Problem<Deal>, rounds: number): Numbers {
  const { start, steps, dealsPerRound } = problem;
  const lossOn = (deals: Deal[], numbers: Numbers): number =>
    mean(deals.map((deal) => problem.loss(numbers, deal)));
  let draws = 0;
  let numbers = start;

  for (let round = 0; round < rounds; round++) {
    const deals = problem.deals(dealsPerRound);
    const trials = Array.from({ length: DIRECTIONS_PER_ROUND }, () => {
      const change = mapNumbers(steps, (name, step) => {
        const sign = scramble(++draws) < 0 ? -1 : 1;
        return sign * (step + OWN_SHARE * Math.abs(numbers[name] ?? 0));
      });
      const [less, more] = [moved(numbers, change, -1), moved(numbers, change, 1)];
      return { change, gain: lossOn(deals, less) - lossOn(deals, more) };
    });
    const rate = RATE.first + ((RATE.last - RATE.first) * round) / rounds;
    const spread = Math.hypot(...trials.map(({ gain }) => gain)) || 1;
    for (const { change, gain } of trials) numbers = moved(numbers, change, (rate * gain) / spread);
  }

  // A number that ends within a step of zero is noise.
  const kept = Object.entries(numbers).filter(
    ([name, each]) => Math.abs(each) > (steps[name] ?? 0),
  );
  const rounded = mapNumbers(Object.fromEntries(kept), (_, each) => Number(each.toPrecision(2)));
  const check = problem.deals(ROUNDS_OF_CHECK * dealsPerRound);
  const [before, after] = [lossOn(check, start), lossOn(check, rounded)];
  const verdict = after < before ? 'The new weights are better' : 'The old weights stay';
  console.log(
    `  ${verdict}: the old score ${before.toFixed(3)} and the new ${after.toFixed(3)}, where lower is better.`,
  );
  return after < before ? rounded : start;
}

function mapNumbers(numbers: Numbers, map: (name: string, value: number) => number): Numbers {
  return Object.fromEntries(Object.entries(numbers).map(([name, each]) => [name, map(name, each)]));
}

function moved(numbers: Numbers, change: Numbers, times: number): Numbers {
  return { ...numbers, ...mapNumbers(change, (name, by) => (numbers[name] ?? 0) + times * by) };
}

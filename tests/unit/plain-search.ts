import fc from 'fast-check';
import { expect } from 'vitest';
import { legalCardPlays, play } from '../../src/engine/moves.ts';
import { specOf } from '../../src/engine/pile-specs.ts';
import { isRefusal } from '../../src/engine/refusals.ts';

const MOST_POSITIONS = Number(process.env.PLAIN_POSITIONS ?? 200);

function successors(rules, position) {
  return ['stock', ...legalCardPlays(rules, position)]
    .map((action) => play(rules, position, action))
    .filter((next) => !isRefusal(next));
}

/** It knows only that cells are alike, as are columns with no row to come, and the cards out of play. */
function keyOf(rules, { piles, down, turnOvers }) {
  const hasRows = piles[rules.stock]?.length > 0 && !piles[rules.waste];
  const keys = piles.map((cards, pile) => {
    const { kind, name } = specOf(rules, pile);
    if (kind === 'discard') return '';
    return `${{ column: hasRows ? name : kind, cell: kind }[kind] ?? name} ${down[pile]}:${cards}`;
  });
  return `${keys.sort()} ${rules.turnOverLimit === Infinity ? '' : turnOvers}`;
}

/** Tries every play that the engine allows. */
export function searchPlainly(rules, start) {
  const faceDown = ({ down }) => down.reduce((sum, count) => sum + count, 0);
  const seen = new Set([keyOf(rules, start)]);
  const open = [start];
  for (let tried = 0; open.length > 0; tried++) {
    // The most promising first, so that a win which the solver missed is found soon.
    const position = open
      .sort((a, b) => faceDown(b) - faceDown(a) || rules.progress(a) - rules.progress(b))
      .pop();
    if (rules.isWon(position) || rules.offersFinish(position)) return 'won';
    if (tried === MOST_POSITIONS) return 'unknown';
    for (const next of successors(rules, position)) {
      const key = keyOf(rules, next);
      if (!seen.has(key)) open.push(next);
      seen.add(key);
    }
  }
  return 'impossible';
}

export function wander(rules, start, choices) {
  return choices.reduce((position, choice) => {
    const options = successors(rules, position);
    return options[choice % options.length] ?? position;
  }, start);
}

export const choices = (minLength, maxLength) =>
  fc.array(fc.noBias(fc.nat()), { minLength, maxLength, size: 'max' });
export const between = (min, max) => fc.noBias(fc.integer({ min, max }));

/** The position before each play and after the last, which must be won. */
export function followToWin(rules, start, plays) {
  const positions = [start];
  for (const action of plays) positions.push(play(rules, positions.at(-1), action));
  expect(positions.filter((each) => 'refused' in each)).toEqual([]);
  expect(rules.isWon(positions.at(-1))).toBe(true);
  return positions;
}

/** Fails on a false answer, and counts those that the engine or the plain search confirms. */
export function confirm(rules, starts, solve) {
  const confirmed = { won: 0, impossible: 0, unknown: 0 };
  for (const start of starts) {
    const { result, plays } = solve(start);
    if (result === 'won') {
      // A line that the engine accepts is the plain search's answer too.
      followToWin(rules, start, plays);
      confirmed.won++;
    } else if (result === 'impossible') {
      const plain = searchPlainly(rules, start);
      expect(plain, JSON.stringify(start)).not.toBe('won');
      confirmed[plain]++;
    }
  }
  return confirmed;
}

import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../src/engine/games.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { safeMove } from '../../src/engine/safe.ts';
import { solve } from '../../src/solver/solve.ts';
import { coached, coachedWin, needlessMoves, seedOf } from '../coached.ts';
import { GAMES } from '../games.ts';
import { faultOf, VAGUE } from '../reason-check.ts';
import { storedWin } from '../stored-win.ts';

/** Of a game's deals, how many are tried, and how many lines are enough. */
const [DEALS, LINES] = [8, 3];

const faultsOf = (rules, { seed, steps, words }) =>
  words.flatMap((each, at) => faultOf(rules, steps, at, each)?.concat(` in ${seed}`) ?? []);

const turnsPast = (rules, { steps }) =>
  steps.filter(({ action, before }) => action === 'stock' && needlessMoves(rules, before)[0]);

describe.each(GAME_IDS)('%s', async (game) => {
  const rules = GAMES[game];
  // The first is the same whatever the solver finds.
  const lines = [coachedWin(rules, storedWin(rules))];
  for (let index = 0; index < DEALS && lines.length < LINES; index++) {
    const line = await coached(rules, seedOf(`coach ${game} ${index}`), { nodes: 2_000 });
    if (line) lines.push(line);
  }

  test('every line wins, and every reason is true of it', () => {
    for (const line of lines) {
      expect(rules.isWon(line.steps.at(-1).after)).toBe(true);
      expect(line.words).toHaveLength(line.steps.length);
      expect(faultsOf(rules, line)).toEqual([]);
    }
  });

  test('so is every reason from late in a game', async () => {
    const [{ seed, steps }] = lines;
    const line = await coached(rules, seed, { position: steps.at(-20).before });
    expect(rules.isWon(line.steps.at(-1).after)).toBe(true);
    expect(faultsOf(rules, line)).toEqual([]);
  });

  test('the check refuses reasons that belong to other moves', () => {
    const [{ steps, words }] = lines;
    const isRefused = (at) => {
      try {
        return faultOf(rules, steps, at, words[(at + 17) % words.length]) !== null;
      } catch {
        // The words speak of a card or a later move that there is none of.
        return true;
      }
    };
    expect(steps.filter((_, at) => isRefused(at)).length).toBeGreaterThan(0.8 * steps.length);
  });

  test('few reasons are vague', () => {
    const words = lines.flatMap((line) => line.words);
    expect(words.filter((each) => each === VAGUE).length).toBeLessThan(0.04 * words.length);
  });

  test('a safe card goes home before anything else is done', () => {
    const delays = ({ action, before, to }) =>
      action !== 'finish' && !rules.foundations.includes(to) && safeMove(rules, before, new Set());
    expect(lines.flatMap((line) => line.steps.filter(delays))).toEqual([]);
  });
});

test.each(GAME_IDS.filter((game) => GAMES[game].declared.takes === 'outranked'))(
  '%s: an outranked card is discarded at the first chance, and each names the higher card',
  (game) => {
    const rules = GAMES[game];
    const { steps, words } = coachedWin(rules, storedWin(rules));
    const discards = (position) =>
      legalMoves(rules, position).some(({ to }) => to === rules.discard);
    expect(words[steps.findIndex(({ before }) => discards(before))]).toMatch(/^discards the/);
    expect(words.filter((each) => each.startsWith('discards the')).length).toBe(47);
  },
);

test.each(['989ae4f0a2ea31db452b35e0d9980e6f', 'd4ca76a28fe1ef7c46cca019212d9f1f'])(
  'Klondike %s never turns the stock past a card that could safely go home',
  async (seed) => {
    const line = await coached(GAMES.klondike, seed);
    expect(line.words).toContainEqual(expect.stringMatching(/^sends the ace .* no card needs it/));
    expect(turnsPast(GAMES.klondike, line)).toEqual([]);
  },
);

test('turning three, a line passes such a card only where taking it loses, and says why', async () => {
  const rules = GAMES.klondike3;
  const line = await coached(rules, '944f93b55fda06ee653c41ec84f5fb2c');
  const passes = turnsPast(rules, line);
  expect(passes.length).toBeGreaterThan(0);
  expect(faultsOf(rules, line)).toEqual([]);
  for (const step of passes) {
    const taken = rules.afterMove(step.before, needlessMoves(rules, step.before)[0]);
    expect(solve(rules, taken, { nodes: 3_000_000 }).result).toBe('impossible');
    expect(line.words[line.steps.indexOf(step)]).toContain('would shift the stock');
  }
});

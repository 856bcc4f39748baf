import { expect, test } from 'vitest';
import { verify } from '../../src/engine/verify.ts';
import { winnable } from '../vectors.ts';
import { parseLines, run } from './fixtures.ts';

const SEED = '0c2f277e438b72dccca47f4581d6eae7';
const PATIENTLY = ['--ms', '50000'];

function verdictOn({ game, seed, actions }) {
  return verify({ game, seed, actions, times: actions.split(' ').map((_, at) => 100 * (at + 1)) });
}

test('answers each seed in order, and its wins verify', async () => {
  const seeds = ['ms-1', 'ms-781948', SEED];
  const { code, stdout, stderr } = await run(['solve', 'freecell', ...seeds, ...PATIENTLY]);
  const answers = parseLines(stdout);
  const common = { game: 'freecell', ms: expect.any(Number) };
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(answers).toEqual([
    { ...common, seed: 'ms-1', result: 'won', actions: expect.any(String) },
    { ...common, seed: 'ms-781948', result: 'impossible' },
    { ...common, seed: SEED, result: 'won', actions: expect.any(String) },
  ]);
  const verdicts = [answers[0], answers[2]].map(verdictOn);
  expect(verdicts).toMatchObject([{ ok: true }, { ok: true }]);
});

test.each(['klondike', 'pyramid'])('%s: agrees with every known result', async (game) => {
  const known = winnable.filter((each) => each.game === game);
  const { stdout } = await run(['solve', game, ...known.map(({ seed }) => seed), ...PATIENTLY]);
  const answers = parseLines(stdout);
  expect(answers).toMatchObject(known);
  for (const win of answers.filter(({ result }) => result === 'won')) {
    expect(verdictOn(win)).toMatchObject({ ok: true });
  }
});

test('--shorten gives a win of fewer moves', async () => {
  const movesWith = async (...flags) => {
    const { stdout } = await run(['solve', 'klondike', SEED, ...PATIENTLY, ...flags]);
    return verdictOn(JSON.parse(stdout)).moves;
  };
  expect(await movesWith('--shorten')).toBeLessThan(await movesWith());
});

test('--by coach gives a win with a reason for each action, and none without a win', async () => {
  const args = ['solve', 'freecell', 'ms-1', 'ms-781948', '--by', 'coach', ...PATIENTLY];
  const [win, loss] = parseLines((await run(args)).stdout);
  expect(verdictOn(win)).toMatchObject({ ok: true, moves: win.reasons.length });
  expect(win.reasons).toContain('frees the ace of clubs to go home');
  expect(Object.keys(loss)).toEqual(['game', 'seed', 'result', 'ms']);
});

test('--by hint prints the first hints, which win or are legal as far as they go', async () => {
  const { stdout } = await run(['solve', 'freecell', 'ms-1', 'ms-11982', '--by', 'hint']);
  const [won, stuck] = parseLines(stdout);
  expect([won.result, stuck.result]).toEqual(['won', 'stuck']);
  expect(verdictOn(won)).toMatchObject({ ok: true });
  expect(verdictOn(stuck)).toMatchObject({ ok: false, code: 'not-won' });
});

test('says "unknown" when the time is too short for a proof', async () => {
  const { code, stdout } = await run(['solve', 'freecell', 'ms-11982', '--ms', '1']);
  expect({ code, ...JSON.parse(stdout) }).toMatchObject({ code: 0, result: 'unknown' });
});

test.each([
  [['klondike'], 'one or more seeds'],
  [['chess', SEED], 'no game "chess"'],
  [['klondike', SEED, 'ms-1'], '"ms-1" is no seed of klondike'],
  [['klondike', SEED, '--by', 'luck'], '--by takes one of search, '],
  [['klondike', SEED, '--ms', '0'], '--ms takes'],
  [['klondike', SEED, '--ms', 'soon'], '--ms takes'],
])('refuses %j before solving anything', async (args, message) => {
  expect(await run(['solve', ...args])).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

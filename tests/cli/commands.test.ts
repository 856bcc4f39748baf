import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { inCheckout } from '../../scripts/root.js';
import { TARGETS } from '../../scripts/targets.js';
import { describeDeal } from '../../src/engine/describe-deal.ts';
import { GAME_IDS } from '../../src/engine/games.ts';
import { GAMES } from '../games.ts';
import { replays } from '../vectors.ts';
import { makeFolder, parseLines, run, start } from './fixtures.ts';

const SEED = '39248a0c1a1dc4b1f90f9e74bde07e62';
const WIN = JSON.stringify(replays.find((replay) => replay.expect.ok));

test.each([
  [['--help'], 'verify [FILE]'],
  [['serve', '-h'], '--data DIR  Where'],
  [['--version'], version],
])('%j prints "%s"', async (args, expected) => {
  expect(await run(args)).toEqual({
    code: 0,
    stdout: expect.stringContaining(expected),
    stderr: '',
  });
});

test.each([
  [[], 'Give a command'],
  [['constructor'], 'no command "constructor"'],
  [['deal', 'klondike'], 'a game and a seed'],
  [['deal', 'chess', SEED], 'no game "chess"'],
  [['deal', 'klondike', 'ms-1'], 'no seed of klondike'],
  [['deal', 'klondike', SEED, '--jsn'], '--jsn'],
  [['verify', 'missing.json'], 'no such file'],
  [['verify', 'a', 'b'], 'one file'],
  [['serve', '--port', '65536'], '--port takes'],
  [['serve', '--port'], '--port'],
  [['serve', '--host', '0.0.0.0:80'], 'an address alone'],
  [['serve', '--cert', 'cert.pem'], 'go together'],
  [['serve', '--hold', '--no-hold'], 'not both'],
  [['backup', 'copy', '--remote'], 'wrangler d1 export'],
  [['\u001b[2J'], '"\\u001b[2J"'],
])('%j is a usage error', async (args, expected) => {
  expect(await run(args)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(expected),
  });
});

describe('deal', () => {
  test.each(GAME_IDS)(
    '%s: --json gives its layout, and the drawing has every card',
    async (game) => {
      const [json, drawn] = await Promise.all(
        [['--json'], []].map((flags) => run(['deal', game, SEED, ...flags])),
      );
      expect(JSON.parse(json.stdout)).toEqual(describeDeal(GAMES[game], SEED));
      expect(drawn.stdout.match(/\b[A2-9TJQK][CDHS]\b/g).sort()).toEqual(
        json.stdout.match(/\b[A2-9TJQK][CDHS]\b/g).sort(),
      );
    },
  );

  test('draws the layout', async () => {
    expect(
      (await run(['deal', 'Klondike', SEED.toUpperCase()])).stdout.split('\n'),
    ).toMatchInlineSnapshot(`
      [
        " 0    1    2    3    4    5    6",
        " AH  [TD] [QS] [6H] [KH] [9H] [4C]",
        "      9C  [4S] [AD] [2C] [7S] [2S]",
        "           7H  [8S] [KD] [6D] [5H]",
        "                8C  [5S] [KS] [JC]",
        "                     8D  [4D] [JD]",
        "                          6C  [3C]",
        "                               7C",
        "",
        "Stock, next card first:",
        " 5D   4H   2D   QD   TS   QC   9D   2H   3S   9S",
        " TC   AS   KC   3H   JH   3D   5C   6S   AC   TH",
        " QH   JS   7D   8H",
        "",
      ]
    `);
  });
});

describe('verify', () => {
  test('gives each vector its verdict, and exits 1 as some are refused', async () => {
    const files = ['replays', 'more-replays', 'catalogue-replays'].map((name) =>
      inCheckout(`tests/vectors/${name}.jsonl`),
    );
    const runs = await Promise.all(files.map((file) => run(['verify', file])));
    expect(runs.flatMap(({ stdout }) => parseLines(stdout))).toMatchObject(
      replays.map((replay) => replay.expect),
    );
    expect(runs.map(({ code }) => code)).toEqual([1, 1, 1]);
  });

  test('names a bad line, and goes on', async () => {
    const { stdout } = await run(['verify'], { input: `\n${WIN.slice(0, 50)}\n${WIN}` });
    expect(parseLines(stdout)).toMatchObject([
      { ok: false, code: 'bad-request', message: expect.stringContaining('line 2') },
      { ok: true },
    ]);
  });

  test('takes the names of games as loosely as arguments', async () => {
    const win = JSON.parse(WIN);
    const games = ['Klondike', ' KLONDIKE, draw 1', '\u200Fklondike', 'Klondyke'];
    const input = JSON.stringify(games.map((game) => ({ ...win, game })));
    expect(parseLines((await run(['verify'], { input })).stdout)).toEqual([
      ...Array(3).fill(win.expect),
      { ok: false, code: 'bad-request', message: expect.stringContaining('not "Klondyke"') },
    ]);
  });

  test('says so, once, when it is given a player’s file', async () => {
    const { stdout, code } = await run(['verify', inCheckout('tests/samples/2/player.json')]);
    expect(parseLines(stdout)).toEqual([
      { ok: false, code: 'bad-request', message: expect.stringContaining("a player's file") },
    ]);
    expect(code).toBe(1);
  });

  test('passes on the cause when it is given the API’s error in place of a replay', async () => {
    const error = { code: 'day-open', message: 'That day has not ended.' };
    const { stdout, code } = await run(['verify'], { input: JSON.stringify({ error }) });
    const message = "This is a server's error, not a replay: That day has not ended.";
    expect(parseLines(stdout)).toEqual([{ ok: false, code: 'bad-request', message }]);
    expect(code).toBe(1);
  });

  test('answers a line before the input ends', async () => {
    const child = start(['verify']);
    child.stdin.write(`${WIN}\n`);
    const [verdict] = await once(child.stdout, 'data');
    expect(JSON.parse(verdict).ok).toBe(true);
    child.stdin.end();
    expect(await once(child, 'close')).toEqual([0, null]);
  });

  test('stops quietly when its reader leaves', async () => {
    const child = start(['verify']);
    child.stdout.destroy();
    child.stdin.write(`${WIN}\n`.repeat(100));
    const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    expect({ stderr, code }).toEqual({ stderr: '', code: 0 });
  });
});

describe('in a checkout', () => {
  function clone() {
    const folder = makeFolder();
    const files = ['package.json', 'package-lock.json', 'tsconfig.base.json'];
    for (const path of [...files, 'scripts', ...TARGETS.cli.inputs]) {
      cpSync(inCheckout(path), join(folder, path), { recursive: true });
    }
    symlinkSync(inCheckout('node_modules'), join(folder, 'node_modules'), 'junction');
    return folder;
  }

  test('commands started at once build only what they need, and only when it changes', async () => {
    const folder = clone();
    const script = join(folder, 'scripts/cli.js');
    const deal = () => run(['deal', 'freecell', 'ms-1', '--json'], { script });
    const builtAt = () => statSync(join(folder, 'dist/cli/main.js')).mtimeMs;

    for (const { stdout } of await Promise.all([deal(), deal(), deal()])) {
      expect(JSON.parse(stdout).columns[0][0]).toBe('JD');
    }
    expect(existsSync(join(folder, 'dist/app'))).toBe(false);

    const first = builtAt();
    await deal();
    expect(builtAt()).toBe(first);

    // A build that was killed leaves its lock behind.
    const dead = start(['--version']);
    await once(dead, 'exit');
    writeFileSync(join(folder, 'dist/.lock'), String(dead.pid));
    const source = join(folder, 'cli/main.ts');
    writeFileSync(source, readFileSync(source, 'utf8').replace('Commands:', 'Changed:'));
    expect((await run(['--help'], { script })).stdout).toContain('Changed:');
  });

  test('paths start from where npm was run', async () => {
    const INIT_CWD = makeFolder({ 'win.json': WIN });
    const env = { ...process.env, INIT_CWD, npm_lifecycle_script: 'node scripts/cli.js' };
    const { code } = await run(['verify', 'win.json'], {
      script: inCheckout('scripts/cli.js'),
      env,
    });
    expect(code).toBe(0);
  });
});

import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { inCheckout } from '../../scripts/root.js';
import { replays } from '../vectors.ts';
import { parseLines } from './fixtures.ts';

const CAP_KB = 1_000_000;
const WIN = replays.find((replay) => replay.expect.ok);
const win = JSON.stringify(WIN);
const fill = (text, megabytes = 15) => text.repeat((megabytes * 1e6) / Buffer.byteLength(text));

/** Linux caps the address space. Other systems refuse to, and there the heap is what is capped. */
function verifyUnderCap(input) {
  const node = [process.execPath, inCheckout('dist/cli/main.js'), 'verify'];
  const [command, ...args] =
    process.platform === 'linux'
      ? ['sh', '-c', `ulimit -v ${CAP_KB} && exec "$@"`, 'sh', ...node]
      : node.toSpliced(1, 0, '--max-old-space-size=256');
  return spawnSync(command, args, { input, encoding: 'utf8', maxBuffer: Infinity });
}

test.each([
  ['open brackets', () => fill('['), '32 levels'],
  ['open objects', () => fill('{"a":'), '32 levels'],
  ['objects with no array', () => fill('{},'), '"," is unexpected'],
  ['objects in a field', () => `{"a":[${fill('{},')}{}]}`, '100,000 values'],
  ['an array of numbers', () => `[${fill('0,')}0]`, '100,000 values'],
  ['an item with millions of numbers', () => `[{"a":[${fill('0,')}0]}]`, '100,000 values'],
  ['one string', () => `{"actions":"${fill('s ', 60)}"}`, '16 MB'],
  ['one string in an array', () => `[{"actions":"${fill('ก', 60)}"}]`, '16 MB'],
  ['one mixed string in an array', () => `[{"a":"ก${fill('x', 63)}"}]`, '16 MB'],
  ['one number in an array', () => `[{"a":${fill('1', 60)}}]`, '16 MB'],
  ['one number', () => fill('1'), 'A replay is an object'],
  ['escapes', () => `{"actions":"${fill('\\n')}"}`, 'The game must be'],
  ['millions of actions', () => `{"game":"golf","actions":"${fill('s ')}"}`, '20,000 actions'],
  ['a game of marks', () => `{"game":"${fill('\u0301\u0323')}","actions":""}`, 'The game must be'],
  ['one line of words', () => fill('word ', 60), '"w" is unexpected'],
])('under 1 GB, %s is refused and the next line is read', (_, make, cause) => {
  const { stdout, stderr, status } = verifyUnderCap(`${make()}\n${win}\n`);
  expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
  expect(parseLines(stdout)).toMatchObject([
    { message: expect.stringContaining(cause) },
    WIN.expect,
  ]);
});

test.each([
  ['an array of objects', () => `[${fill('{},')}{}]`],
  ['lines of objects', () => fill('{}\n')],
  ['lines of brackets', () => fill('[\n')],
  ['lines of words', () => fill('x\n')],
])('under 1 GB, %s is given up', (_, make) => {
  const { stdout, stderr, status } = verifyUnderCap(make());
  expect(stderr).toContain('over 10,000 values in a row are not replays');
  expect([status, parseLines(stdout).length]).toEqual([1, 10_000]);
});

test('under 1 GB, an array of 100 MB on one line is read to its end', () => {
  const padded = JSON.stringify({ ...WIN, note: 'x'.repeat(100_000) });
  const { stdout, status } = verifyUnderCap(`[${Array(1_000).fill(padded)}]`);
  expect(parseLines(stdout)).toEqual(Array(1_000).fill(WIN.expect));
  expect(status).toBe(0);
});

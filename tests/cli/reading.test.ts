import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { refuse } from '../../cli/reading/faults.ts';
import { MAX_DEPTH, MAX_MB, MAX_VALUES, MB } from '../../cli/reading/limits.ts';
import { readValues } from '../../cli/reading/values.ts';

const A = { name: 'น้ำ "{[', times: [1, 2] };
const B = { name: 'b' };
const [a, b] = [A, B].map((value) => JSON.stringify(value));
const pretty = (value) => JSON.stringify(value, null, 2);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const CHUNK = 1 << 16;

function* inChunks(input, size = CHUNK) {
  const bytes = Buffer.from(input);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

const briefly = ({ fault, line }) => `${fault.limit ?? fault.kind} ${line}`;

async function read(chunks, describeFault = briefly) {
  const all = [];
  for await (const found of readValues(chunks)) {
    all.push('value' in found ? found.value : describeFault(found));
  }
  return all;
}

describe.each([
  ['whole', CHUNK],
  ['a byte at a time', 1],
])('input that arrives %s', (_, size) => {
  test.each([
    ['nothing', '', []],
    ['one character', '7', [7]],
    ['JSON Lines', `${a}\n${b}\n`, [A, B]],
    ['CRLF and blank lines', `\r\n${a}\r\n \r\nx\r\n${b}`, [A, 'unexpected 4', B]],
    ['lone CRs', `${a}\r${b}`, [A, B]],
    ['joined files with byte order marks', `\ufeff${a}\n\ufeff${b}`, [A, B]],
    ['UTF-16', utf16(`\ufeff${a}\r\n${b}`), [A, B]],
    ['big-endian UTF-16', utf16(`\ufeff${a}\r\n${b}`).swap16(), [A, B]],
    ['UTF-16 without a mark', utf16(b), ['zero-bytes 1']],
    ['a line that a crash filled with zeros', `${a}\n\0\0\0\n${b}`, [A, 'zero-bytes 2', B]],
    ['an array', `[${a},${b}]`, [A, B]],
    ['an array with an item a line', `[\n${a},\n${b}\n]`, [A, B]],
    ['an array with other items', `[null,${a},[1],7]`, [null, A, [1], 7]],
    ['a pretty array', pretty([A, B]), [A, B]],
    ['an array cut between items', `[${a},${b}`, [A, B, 'cut 1']],
    ['an array with a stray comma', `[${a},]\n${b}`, [A, 'unexpected 1', B]],
    ['a pretty array with a bad item', pretty([B, A, B]).replace('2', '2,'), [B, 'unexpected 1']],
    ['pretty values', `${pretty(A)}\n${pretty(B)}`, [A, B]],
    ['a pretty value with no indents', `{\n"a":\n${b}\n}`, [{ a: B }]],
    ['a pretty value cut short', pretty(A).slice(0, -4), ['cut 1']],
    ['a cut pretty value, then another', `${pretty(A).slice(0, -4)}\n${pretty(B)}`, ['cut 1', B]],
    ['a pretty value with a stray comma', pretty(A).replace('2', '2,'), ['unexpected 1']],
    ['a pretty value without a comma', pretty(A).replace(',', ''), ['unexpected 1']],
    ['an empty array', '[]', []],
    ['arrays among lines', `[]\n${a}\n[1,2]\n[${b}]`, [A, [1, 2], B]],
    ['lines of words', `Replays\n[2026] all\n${a}`, ['unexpected 1', 'unexpected 2', A]],
    [
      'a line with more after its value',
      `${a} x\n${a}${a}\n${b}`,
      ['unexpected 1', 'unexpected 2', B],
    ],
    ['a line cut in a string', `{"na\n${a}\n${b}`, ['cut 1', A, B]],
    ['a line cut after a comma', `{"times":[1,\n${a}\n${b}`, ['cut 1', A, B]],
    ['a last but one line cut', `${a}\n{"times":[\n${b}`, [A, 'cut 2', B]],
    ['two cut lines', `{"a":[1,\n{"b":[1,\n${b}`, ['cut 1', 'cut 2', B]],
    [
      'a cut line, then words',
      `{"a":1\nwords\n{\n${b}`,
      ['unexpected 1', 'unexpected 2', 'cut 3', B],
    ],
    ['a player’s file', '{"format":"solitaire-th",\n"data":[\n{},\n{}]}', ['players-file 1']],
  ])('%s', async (_, input, expected) => {
    expect(await read(inChunks(input, size))).toEqual(expected);
  });
});

test('any objects are read as JSON.parse reads them, in every form', async () => {
  const text = fc.string({ unit: 'grapheme' }).map((each) => each.repeat(300));
  const object = fc.record({ value: fc.jsonValue({ maxDepth: 4 }), text });
  const forms = fc.constantFrom(
    (all) => JSON.stringify(all),
    pretty,
    (all) => all.map((each) => JSON.stringify(each)).join('\r\n'),
    (all) => all.map(pretty).join('\n'),
  );
  const check = async (all, write, size) => {
    expect(await read(inChunks(write(all), size))).toEqual(JSON.parse(JSON.stringify(all)));
  };
  const sizes = fc.integer({ min: 50, max: 20_000 });
  await fc.assert(fc.asyncProperty(fc.array(object), forms, sizes, check), { seed: 1 });
});

test.each([
  ['{\n  “game”: 1\n}', 'starts on line 1 is not valid: "“" is unexpected on line 2.'],
  ['\n{"é":\u00a01}', 'starts on line 2 is not valid: "\\u00a0" is unexpected on line 2.'],
  ['{\n  "a": 1,\n}', '"}" is unexpected on line 3.'],
  [gzipSync(`${a}\n${b}\n`.repeat(50)), 'so it is not text'],
  [utf16(b).swap16(), 'UTF-16 with no byte order mark. Save it as UTF-8.'],
])('the refusal of %j names its cause', async (input, cause) => {
  const messages = await read(inChunks(input), ({ fault, line }) => refuse(fault, line).message);
  expect(messages).toEqual([expect.stringContaining(cause)]);
});

describe('the limits for one replay', () => {
  const filled = (bytes) => `{"name":"full","a":"${'x'.repeat(bytes - 23)}"}`;
  const nested = (depth) => `{"name":"full","a":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
  const counted = (values) => `{"name":"full","a":[${Array(values - 5).fill(0)}]}`;
  const names = async (input) => (await read(inChunks(input))).map((each) => each.name ?? each);

  describe.each([
    ['size', filled, MAX_MB * MB],
    ['depth', nested, MAX_DEPTH],
    ['values', counted, MAX_VALUES],
  ])('of %s', (limit, make, most) => {
    const over = `${limit} 2`;
    test('is exact, and the next line is read', async () => {
      expect(await names(`${make(most)}\n${make(most + 1)}\n${b}`)).toEqual(['full', over, 'b']);
    });

    test.each([
      ['a pretty value', (value) => `${b}\n{\n "a": ${value},\n "b": [\n 1\n ]\n}\n${b}`],
      ['an item of a list', (value) => `[${b},\n${value},${b}]`],
      ['the last item of a list', (value) => `[${b},\n${value}]\n${b}`],
    ])('refuses %s alone', async (_, place) => {
      expect(await names(place(make(most * 1.25)))).toEqual(['b', over, 'b']);
    });
  });

  test('do not apply to a whole list', async () => {
    const items = [filled(MAX_MB * MB * 0.6), counted(MAX_VALUES * 0.6), nested(MAX_DEPTH)];
    expect(await names(`[${items},${items}]`)).toEqual(Array(6).fill('full'));
  });

  test.each([
    ['\n', '\0'],
    ['[', ' '],
    ['[{"a":"', 'x'],
  ])('%j and then %j for ever is given up', async (start, repeated) => {
    function* endless() {
      yield Buffer.from(start);
      for (;;) yield Buffer.alloc(CHUNK, repeated);
    }
    await expect(read(endless())).rejects.toThrow('goes on for over 64 MB');
  });
});

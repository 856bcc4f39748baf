import { describe, expect, test } from 'vitest';
import { readValues } from '../../cli/json-values.ts';
import { MAX_VALUE_CHARS } from '../../cli/long-values.ts';
import { readLines } from '../../cli/text-lines.ts';

const A = { name: 'น้ำ "{[', times: [1, 2] };
const B = { name: 'b' };
const [a, b] = [A, B].map((value) => JSON.stringify(value));
const pretty = (value) => JSON.stringify(value, null, 2);
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe.each([
  ['whole', (bytes) => [bytes]],
  ['a byte at a time', (bytes) => [...bytes].map((byte) => Buffer.of(byte))],
])('input that arrives %s', (_, split) => {
  test.each([
    ['nothing', '', []],
    ['one character', '7', [7]],
    ['JSON Lines', `${a}\n${b}\n`, [A, B]],
    ['CRLF and blank lines', `\r\n${a}\r\n \r\nx\r\n${b}`, [A, 'line 4', B]],
    ['lone CRs', `${a}\r${b}`, [A, B]],
    ['joined files with byte-order marks', `\ufeff${a}\n\ufeff${b}`, [A, B]],
    ['UTF-16', utf16(`\ufeff${a}\r\n${b}`), [A, B]],
    ['big-endian UTF-16', utf16(`\ufeff${a}\r\n${b}`).swap16(), [A, B]],
    ['UTF-16 without a mark', utf16(a), [A]],
    ['an array', `[${a},${b}]`, [A, B]],
    ['an array with an item a line', `[\n${a},\n${b}\n]`, [A, B]],
    ['a pretty array', pretty([A, B]), [A, B]],
    ['pretty values', `${pretty(A)}\n${pretty(B)}`, [A, B]],
    ['a pretty value cut short', pretty(A).slice(0, -4), ['line 1']],
    ['a pretty value with a stray comma', pretty(A).replace('2', '2,'), ['line 1']],
    ['a pretty value without a comma', pretty(A).replace(',', ''), ['line 1']],
    ['an empty array', '[]', []],
    ['an array of numbers', '[1,2]', [1, 2]],
    ['arrays among lines', `[]\n${a}\n[1,2]\n[${b}]`, [[], A, [1, 2], B]],
    ['a line of words', `Replays\n${a}`, ['line 1', A]],
    ['a line cut in a string', `{"na\n${a}\n${b}`, ['line 1', A, B]],
    ['a line cut after a comma', `{"times":[1,\n${a}\n${b}`, ['line 1', A, B]],
    ['a last but one line cut', `${a}\n{"times":[\n${b}`, [A, 'line 2', B]],
    ['two cut lines', `{"a":[1,\n{"b":[1,\n${b}`, ['line 1', 'line 2', B]],
    ['a cut line, then words', `{"a":1\nwords\n{\n${b}`, ['line 1', 'line 2', 'line 3', B]],
    ['a cut line, then null', `{\nnull\n${b}`, ['line 1', null, B]],
  ])('%s', async (_, input, expected) => {
    const found = [];
    for await (const parsed of readValues(readLines(split(Buffer.from(input))))) {
      found.push(parsed.ok ? parsed.value : `line ${parsed.line}`);
    }
    expect(found).toEqual(expected);
  });
});

test('millions of escapes, in a string that ends or not, are read in passing', async () => {
  const escapes = '\\"'.repeat(6_000_000);
  const found = [];
  for await (const parsed of readValues([`{"a":"${escapes}`, `{"a":"${escapes}",`, '"b":1}'])) {
    found.push(parsed.ok && parsed.value.b);
  }
  expect(found).toEqual([false, 1]);
});

describe('input over the limit for one replay', () => {
  const CHUNK = 1 << 16;
  const filler = (share) => 'x'.repeat(MAX_VALUE_CHARS * share);
  const large = JSON.stringify({ name: 'large', filler: `\\"],${filler(0.4)}` });
  const huge = JSON.stringify({ filler: filler(1.1) });

  async function read(chunks) {
    const found = [];
    for await (const parsed of readValues(readLines(chunks))) {
      found.push(
        parsed.ok ? parsed.value.name : `${parsed.reason ? 'bad' : 'long'} ${parsed.line}`,
      );
    }
    return found;
  }

  function* inChunks(input) {
    const bytes = Buffer.from(input);
    for (let at = 0; at < bytes.length; at += CHUNK) yield bytes.subarray(at, at + CHUNK);
  }

  const three = ['large', 'large', 'large'];
  test.each([
    ['a line', () => `${b}\n${huge}\nx\n${b}`, ['b', 'long 2', 'bad 3', 'b']],
    ['a pretty value', () => `{\n"a":\n${huge},\n"b": [\n1\n]\n}\n${b}`, ['long 1', 'b']],
    [
      'a list on one line',
      () => `[${large},${large},${large},${a}]\n${b}`,
      [...three, A.name, 'b'],
    ],
    ['a list of lines', () => `[\n\n${large},\n${large},\n${large},\n{x}\n]`, [...three, 'bad 6']],
    ['an item of a list', () => `[\n${b},\n${huge},\n${b}\n]`, ['b', 'long 3', 'b']],
    ['a list cut short', () => `[${large},${large},${large},`, [...three, 'bad 1']],
  ])('%s', async (_, input, expected) => {
    expect(await read(inChunks(input()))).toEqual(expected);
  });

  test.each([
    ['', '\0'],
    ['[', ' '],
  ])('%j and then %j for ever is given up', async (start, repeated) => {
    function* endless() {
      yield Buffer.from(start);
      for (;;) yield Buffer.alloc(CHUNK, repeated);
    }
    await expect(read(endless())).rejects.toThrow('limit of 16 MB for one replay');
  });
});

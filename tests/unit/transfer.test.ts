import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CHOICES, parseSettings } from '../../src/play/preferences/settings.ts';
import { merge } from '../../src/play/transfer/merge.ts';
import { chosenSettings, mergeSettings } from '../../src/play/transfer/merge-settings.ts';
import { playerIdOf } from '../../src/protocol/players.ts';
import { soundRecords } from '../../src/storage/transfer/belongings.ts';
import { MAX_FILE_MB, makeFile, parseFile } from '../../src/storage/transfer/file.ts';
import { idOf } from '../../src/storage/wins.ts';

const seedOf = (number) => `${number}`.padStart(32, '0');
const NONE = { player: null, keys: [], friends: [], wins: [], deals: [] };
const owner = async (name, digit) => {
  const key = digit.repeat(32);
  return { name, country: 'TH', key, id: await playerIdOf(key) };
};
const [ANN, BO] = [await owner('Ann', 'a'), await owner('Bo', 'b')];
const plain = (name) => ({ name, country: 'TH' });

function keyOf({ key, id, ...player }, more = {}) {
  return { key, id, player, naming: 1, isWaiting: false, problem: null, ...more };
}

function winOf(number, more = {}) {
  const replay = { seed: seedOf(number), game: 'klondike', actions: 's w3', times: [5, 9] };
  const unsent = { player: null, naming: 0, state: 'waiting', reply: null, problem: null };
  return { ...replay, ticket: 't', deal: number, wonAt: 9, tries: 0, ...unsent, ...more };
}

function dealOf(number, more = {}) {
  const seed = seedOf(number);
  const unwon = { ranked: true, assisted: false, daily: null, win: null, log: null };
  return { id: `7-${seed}`, game: 'klondike', seed, dealtAt: 7, ...unwon, ...more };
}

const friendOf = (number) => ({ id: `${number}`.padStart(16, '0'), ...plain(`F${number}`) });
const playing = (signer, more) => ({ ...NONE, player: signer, keys: [keyOf(signer)], ...more });
const REPLY = { seed: '', timing: 'device', timeMs: 9, moves: 2, undos: 0 };
const WON = { win: { timeMs: 9, wonAt: 16 } };

describe('merging', () => {
  /** One win's life and one deal's, in order. A device holds each as of some moment. */
  const WIN_LIFE = [
    {},
    { state: 'needs-name', reply: REPLY },
    { naming: 5, player: plain('Cy'), reply: REPLY },
    { naming: 5, player: plain('Cy'), state: 'ranked', reply: { ...REPLY, held: true } },
    { naming: 5, player: plain('Cy'), state: 'ranked', reply: REPLY },
    { naming: 5, player: plain('Cy'), state: 'refused', problem: 'removed', reply: REPLY },
    { naming: 6, player: ANN, reply: REPLY },
    { naming: 6, player: ANN, state: 'ranked', reply: REPLY },
    { naming: 7, withdrawn: true, reply: REPLY },
    { naming: 7, withdrawn: true, state: 'needs-name', reply: REPLY },
  ];
  const HELPED = { ranked: false, assisted: true };
  const DEAL_LIFE = [
    { untouched: true },
    {},
    { ranked: false },
    HELPED,
    { ...HELPED, coached: true },
    { ...HELPED, relaxed: true, ...WON },
  ];
  const moments = (life) =>
    fc.array(fc.integer({ min: -1, max: life.length - 1 }), { minLength: 6, maxLength: 6 });
  const devices = fc.record({
    wins: moments(WIN_LIFE),
    deals: moments(DEAL_LIFE),
    friends: fc.subarray([1, 2, 3, 4]),
    player: fc.constantFrom(null, plain('Cy'), plain('Di'), ANN, BO),
  });
  const asOf = (life, make, at) => at.flatMap((n, id) => (n < 0 ? [] : [make(id, life[n])]));
  const recordsOf = ({ wins, deals, friends, player }) => ({
    player,
    keys: player?.key ? [keyOf(player)] : [],
    friends: friends.map(friendOf),
    wins: asOf(WIN_LIFE, winOf, wins),
    deals: asOf(DEAL_LIFE, dealOf, deals),
  });
  const byId = (records, id = (record) => record.id) =>
    Object.fromEntries(records.map((record) => [id(record), record]));
  const contents = ({ wins, deals, keys, friends }) => [
    byId(wins, idOf),
    ...[deals, keys, friends].map((records) => byId(records)),
  ];
  const forAny = (check) =>
    fc.assert(fc.property(devices, devices, fc.constantFrom(ANN.id, BO.id), check), {
      seed: 15,
      numRuns: 300,
    });

  test('keeps every record of both sides, each at its later moment, and counts the new ones', () => {
    forAny((a, b, keep) => {
      const { records, added } = merge(recordsOf(a), recordsOf(b), keep);
      const later = (kind) => a[kind].map((at, id) => Math.max(at, b[kind][id]));
      const both = recordsOf({
        wins: later('wins'),
        deals: later('deals'),
        friends: [...a.friends, ...b.friends],
      });
      both.keys = [a, b].flatMap((each) => recordsOf(each).keys);
      expect(contents(records)).toEqual(contents(both));
      const fresh = (kind) => a[kind].filter((at, id) => at < 0 && b[kind][id] >= 0).length;
      const moved = (kind) => a[kind].filter((at, id) => at >= 0 && b[kind][id] > at).length;
      expect(added).toMatchObject({
        wins: fresh('wins'),
        deals: fresh('deals'),
        updated: moved('wins') + moved('deals'),
      });
    });
  });

  test('twice adds nothing, and there and back leaves both sides alike', () => {
    forAny((a, b, keep) => {
      const there = merge(recordsOf(b), recordsOf(a), keep).records;
      const again = merge(there, recordsOf(a), keep);
      expect(again.records).toEqual(there);
      expect(Object.values(again.added).filter(Boolean)).toEqual([]);
      expect(contents(merge(recordsOf(a), there, keep).records)).toEqual(contents(there));
    });
  });

  const UNSENT = { keys: [keyOf(ANN, { isWaiting: true })] };
  test.each([
    ['a new device takes the file’s player', NONE, playing(ANN), ANN],
    ['a plain name gives way to a key', { player: plain('Cy') }, playing(ANN), ANN],
    [
      'but not on a shared device',
      playing(ANN, { player: plain('Cy') }),
      playing(ANN),
      plain('Cy'),
    ],
    ['a key does not give way to a name', playing(ANN), { player: plain('Cy') }, ANN],
    ['nor does a name', { player: plain('Di') }, { player: plain('Cy') }, plain('Di')],
    ['an unused key here gives way', playing(ANN, UNSENT), playing(BO), BO],
    ['and so does one in the file', playing(BO), playing(ANN, UNSENT), BO],
  ])('%s', (_, own, file, player) => {
    expect(merge({ ...NONE, ...own }, { ...NONE, ...file }).records.player).toEqual(player);
  });

  test('two keys are a question, and either answer keeps both with their wins', () => {
    const own = playing(ANN, { ...UNSENT, wins: [winOf(1, { player: ANN })] });
    const file = playing(BO, { wins: [winOf(2, { player: BO })] });
    expect(merge(own, file)).toEqual({ twoKeys: { device: ANN, file: BO } });
    for (const player of [ANN, BO]) {
      expect(merge(own, file, player.id).records).toMatchObject({
        player,
        keys: [{ key: ANN.key }, { key: BO.key }],
        wins: [{ player: ANN }, { player: BO }],
      });
    }
  });

  test('a key takes in the wins under its player’s plain name, and no others', () => {
    const ranked = (number, name) => winOf(number, { player: plain(name), state: 'ranked' });
    const own = { ...NONE, player: plain('ann'), wins: [ranked(1, 'ann'), ranked(2, 'Cy')] };
    expect(merge(own, playing(ANN)).records.wins).toMatchObject([
      { player: ANN, state: 'waiting' },
      { player: plain('Cy'), state: 'ranked' },
    ]);
  });

  test.each([
    ['rename', plain('Anna'), { ...ANN, name: 'Anna' }],
    ['erasure', null, null],
  ])('a waiting %s stands, whichever side has it', (_, wished, signer) => {
    const wins = [winOf(1, { player: ANN, state: 'ranked', reply: REPLY })];
    const keys = [keyOf(ANN, { player: wished, naming: 2, isWaiting: true })];
    const sides = [playing(ANN, { wins }), playing(ANN, { keys })];
    for (const [own, file] of [sides, sides.toReversed()]) {
      const expected = { player: signer, keys, wins: [{ player: signer }] };
      expect(merge(own, file).records).toMatchObject(expected);
    }
  });

  test('no file replaces a win’s moves, or a deal that was won here', () => {
    const own = { ...NONE, wins: [winOf(1)], deals: [dealOf(1, WON)] };
    const wins = [winOf(1, { actions: 's s', naming: 9, state: 'refused' })];
    const deals = [dealOf(1, { ...HELPED, win: { timeMs: 1, wonAt: 1 } })];
    expect(merge(own, { ...NONE, wins, deals }).records).toEqual(own);
  });

  test('friends beyond the list’s room are counted, and the device’s own stay', () => {
    const some = (from) => Array.from({ length: 30 }, (_, index) => friendOf(from + index));
    const { records, added } = merge({ ...NONE, friends: some(0) }, { ...NONE, friends: some(50) });
    expect(records.friends.slice(0, 30)).toEqual(some(0));
    expect(added).toMatchObject({ friends: 19, friendsLeftOut: 11 });
  });

  test('every setting is carried, and a choice made here stands', () => {
    const changed = Object.entries(parseSettings({})).map(([name, usual]) => [
      name,
      CHOICES[name]?.at(-1) ?? !usual,
    ]);
    const all = Object.fromEntries(changed);
    expect(mergeSettings(parseSettings({}), chosenSettings(all))).toEqual({ taken: all, kept: 0 });
    const own = parseSettings({ theme: 'light', sound: true });
    const file = { theme: 'dark', sound: false, autoHome: true, back: '<b>', unknown: true };
    expect(mergeSettings(own, file)).toEqual({ taken: { autoHome: true }, kept: 1 });
  });

  test('a setting that was taken and then turned back is not taken again', () => {
    const file = { largePrint: true };
    const { taken } = mergeSettings(parseSettings({}), file);
    expect(mergeSettings(parseSettings(taken), file, taken)).toEqual({ taken: {}, kept: 0 });
    expect(mergeSettings(parseSettings({}), file, taken)).toEqual({ taken: {}, kept: 1 });
  });
});

describe('the file', () => {
  const belongings = {
    ...playing({ ...ANN, name: 'Zoë <b>="น้ำ\\", 🙂' }),
    friends: [{ ...friendOf(1), name: 'Åsa Öberg' }],
    settings: { theme: 'dark' },
    wins: [winOf(1, { actions: 's '.repeat(99).trim(), player: plain('José María') })],
    deals: [
      dealOf(1, { ...WON, relaxed: true, coached: false, log: { actions: 's u', times: [1, 2] } }),
    ],
  };
  const text = makeFile(belongings, 0);
  const open = (...parts) => parseFile(new Blob(parts));
  const rewritten = JSON.stringify(JSON.parse(text), null, 2);
  const utf16 = (source) => Buffer.from(`\uFEFF${source}`, 'utf16le');
  const sorted = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

  test('is visible ASCII in short lines', () => {
    expect(text).toMatch(/^([!-~]{1,100}\n)+$/);
  });

  test.each([
    ['as it was saved', text],
    ['with a byte-order mark', `\uFEFF${text}`],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['as UTF-16', utf16(text)],
    ['written again as big-endian UTF-16', utf16(rewritten).swap16()],
    ['written again, sorted', JSON.stringify(JSON.parse(text), sorted, '\t')],
    ['written again, decomposed', rewritten.normalize('NFD')],
    ['indented, with blank lines', `\n${text.replace(/^/gm, '\n  ')}`],
  ])('opens %s', async (_, bytes) => {
    expect(await open(bytes)).toEqual(belongings);
  });

  test('cut anywhere, is called cut', async () => {
    const lengths = Array.from({ length: text.length - 2 }, (_, index) => index + 1);
    const problems = await Promise.all(lengths.map((length) => open(text.slice(0, length))));
    expect(new Set(problems)).toEqual(new Set(['cut']));
  });

  test('with any one character changed, is refused or gives the same', async () => {
    const where = fc.nat(text.length - 1);
    const changed = fc.asyncProperty(where, fc.constantFrom(...'07a",}'), async (at, char) => {
      const parsed = await open(text.slice(0, at), char, text.slice(at + 1));
      if (typeof parsed !== 'string') expect(parsed).toEqual(belongings);
    });
    await fc.assert(changed, { seed: 15, numRuns: 300 });
  });

  const holding = (change) => makeFile({ ...belongings, ...change }, 0);
  const deep = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
  test.each([
    ['empty', 'nothing', ''],
    ['empty', 'white space', '\uFEFF \r\n'],
    ['foreign', 'a picture', new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0xff])],
    ['foreign', 'other JSON', '{"version":1,"wins":[]}'],
    ['foreign', 'null', 'null'],
    ['newer', 'version 2', '{"format":"solitaire-th","version":2}'],
    ['too-large', 'too many bytes', new Uint8Array(MAX_FILE_MB * 1e6 + 1)],
    ['damaged', 'a changed time', text.replace('[5,9]', '[5,8]')],
    ['altered', 'a lost bracket', text.replace('"wins":[', '"wins":')],
    ['altered', 'lines wrapped anywhere', text.replace(/.{40}/g, '$&\r\n')],
    ['altered', 'the quoting of a reply', text.replace(/^/gm, '> ')],
    ['altered', 'a message around it', `Hello,\n\n${text}\nSent from my phone`],
    ['altered', 'padding', `${text}\0\0\x1A`],
    ['cut', 'half of a pretty-printed copy', rewritten.slice(0, rewritten.length / 2)],
    ['encoding', 'UTF-16 and no mark', Buffer.from(text, 'utf16le')],
    ['encoding', 'names in Latin-1', Buffer.from(rewritten.replace(/[^ -ÿ\n]/g, '?'), 'latin1')],
    ['foreign', 'a replay', '{"game":"golf","seed":"","actions":"s","times":[1]}'],
    ['foreign', '60 MB of other JSON', `[${'{},'.repeat(20_000_000)}{}]`],
    ['damaged', 'no data', '{"format":"solitaire-th","version":1}'],
    ['damaged', 'deep nesting', `{"format":"solitaire-th","version":1,"data":${deep}}`],
    ['newer', 'an unknown game', holding({ wins: [winOf(1, { game: 'constructor' })] })],
    ['damaged', 'a seed that is a path', holding({ deals: [dealOf(1, { seed: '../x' })] })],
    ['damaged', 'no such day', holding({ deals: [dealOf(1, { daily: '2026-02-30' })] })],
    ['damaged', 'no such instant', holding({ wins: [winOf(1, { wonAt: 1e16 })] })],
    ['damaged', 'no such country', holding({ friends: [{ ...friendOf(1), country: '<i>' }] })],
    ['damaged', 'another key’s id', holding({ player: { ...ANN, id: BO.id } })],
  ])('is %s with %s', async (problem, _, bytes) => {
    expect(await open(bytes)).toBe(problem);
  });

  test('is made only of records that it can be opened with', async () => {
    const wins = [winOf(1, { stray: 'x' }), winOf(2, { wonAt: Infinity })];
    const { sound, damaged } = soundRecords({ ...NONE, wins });
    expect(damaged).toBe(1);
    expect((await open(makeFile({ ...sound, settings: {} }, 0))).wins).toEqual([winOf(1)]);
  });

  test('of 10,000 deals and 2,000 wins takes under a sixth of the limit', () => {
    const times = Array.from({ length: 237 }, (_, index) => index * 1_200);
    const long = { actions: times.map(() => '25').join(' '), times, ticket: 't'.repeat(113) };
    const sizeOf = (change) => holding(change).length;
    const win = sizeOf({ wins: [winOf(1, { ...long, player: ANN, reply: REPLY })] });
    const [none, deal] = [
      sizeOf({ wins: [], deals: [] }),
      sizeOf({ wins: [], deals: [dealOf(1)] }),
    ];
    expect(2_000 * (win - none) + 10_000 * (deal - none)).toBeLessThan((MAX_FILE_MB * 1e6) / 6);
  });

  test('of version 1, as it was released, still opens', async () => {
    const opened = await open(readFileSync('tests/samples/2/player.json'));
    const { stores } = JSON.parse(readFileSync('tests/samples/2/device.json', 'utf8'));
    // The device went on trying to send after the file was saved.
    const lasting = ({ flag, tries, ...win }) => win;
    const wins = [stores.wins, stores.dailyWins].flatMap(Object.values);
    expect(opened.wins.map(lasting)).toEqual(wins.map(lasting));
    expect(opened).toMatchObject(stores.player);
    expect(opened.deals).toHaveLength(10);
    expect(Object.values(stores.deals)).toEqual(expect.arrayContaining(opened.deals));
  });
});

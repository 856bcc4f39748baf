import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CHOICES, parseSettings } from '../../src/play/preferences/settings.ts';
import { chosenSettings, mergeSettings } from '../../src/play/transfer/merge-settings.ts';
import { countAdded } from '../../src/play/transfer/transfer.ts';
import { playerIdOf } from '../../src/protocol/players.ts';
import { mergeBelongings } from '../../src/storage/belongings.ts';
import { MAX_FILE_MB, makeFile, parseFile, soundContents } from '../../src/storage/file/file.ts';
import { flatten } from '../../src/storage/file/flatten.ts';
import { unflatten } from '../../src/storage/file/unflatten.ts';
import { currentPlayer, EMPTY_ROSTER, withErasure, withName } from '../../src/storage/roster.ts';

const seedOf = (number) => `${number}`.padStart(32, '0');
const NONE = { player: null, keys: [], friends: [], wins: [], deals: [] };
const owner = (name, digit) => {
  const key = digit.repeat(32);
  return { name, country: 'TH', key, id: playerIdOf(key) };
};
const [ANN, BO] = [owner('Ann', 'a'), owner('Bo', 'b')];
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

const EMPTY = { roster: EMPTY_ROSTER, friends: [], challenges: [], deals: [] };

/** A device's belongings once these flat records are added. */
function add(device, records, isSomeoneElse) {
  return mergeBelongings(device, unflatten({ ...NONE, ...records }, device), isSomeoneElse);
}

const deviceWith = (records) => add(EMPTY, records);
const nameOf = ({ roster }) => currentPlayer(roster)?.profile.name;
const ownersOf = (device) => flatten(device).wins.map(({ player }) => player?.name);

describe('merging', () => {
  const RANKED = { state: 'ranked', reply: { ...REPLY, player: { ...plain('Ann'), id: ANN.id } } };
  /** One win's life and one deal's, in order. A device holds each as of some moment. */
  const WIN_LIFE = [
    {},
    { tries: 1, state: 'needs-name', reply: REPLY },
    { tries: 1, naming: 5, player: ANN, reply: REPLY },
    { tries: 2, naming: 5, player: ANN, ...RANKED },
    { tries: 3, naming: 5, player: ANN, ...RANKED, state: 'refused', problem: 'removed' },
    { tries: 3, naming: 7, withdrawn: true, reply: REPLY },
    { tries: 4, naming: 7, withdrawn: true, state: 'needs-name', reply: REPLY },
  ];
  const log = { actions: 's', times: [9] };
  const DEAL_LIFE = [{ untouched: true }, {}, { assisted: true, relaxed: true, ...WON, log }];
  const moments = (life) =>
    fc.array(fc.integer({ min: -1, max: life.length - 1 }), { minLength: 6, maxLength: 6 });
  const devices = fc.record({
    wins: moments(WIN_LIFE),
    deals: moments(DEAL_LIFE),
    friends: fc.subarray([1, 2, 3, 4]),
    player: fc.constantFrom(null, plain('Cy'), ANN, BO),
  });
  const asOf = (life, make, at) => at.flatMap((n, id) => (n < 0 ? [] : [make(id, life[n])]));
  const recordsOf = ({ wins, deals, friends, player = null }) => ({
    player,
    keys: player?.key ? [keyOf(player)] : [],
    friends: friends.map(friendOf),
    wins: asOf(WIN_LIFE, winOf, wins),
    deals: asOf(DEAL_LIFE, (id, more) => dealOf(100 + id, { ranked: false, ...more }), deals),
  });
  const byId = (records) => Object.fromEntries(records.map((record) => [record.id, record]));
  const contents = ({ deals, friends }) => [byId(deals), byId(friends)];
  const forAny = (check) =>
    fc.assert(fc.property(devices, devices, check), { seed: 15, numRuns: 200 });

  test('keeps every record of both sides, each at its later moment, and counts the new ones', () => {
    forAny((a, b) => {
      const before = deviceWith(recordsOf(a));
      const after = add(before, recordsOf(b));
      const later = (kind) => a[kind].map((at, id) => Math.max(at, b[kind][id]));
      const both = {
        wins: later('wins'),
        deals: later('deals'),
        friends: [...a.friends, ...b.friends],
      };
      expect(contents(after)).toEqual(contents(deviceWith(recordsOf(both))));
      const fresh = (kind) => a[kind].filter((at, id) => at < 0 && b[kind][id] >= 0).length;
      expect(countAdded(before, after, recordsOf(b))).toMatchObject({
        wins: fresh('wins'),
        deals: fresh('wins') + fresh('deals'),
      });
    });
  });

  test('twice adds nothing, and nor does a device’s own file', () => {
    forAny((a, b) => {
      const device = add(deviceWith(recordsOf(a)), recordsOf(b));
      for (const file of [recordsOf(b), flatten(device)]) {
        const again = add(device, file);
        expect(again).toEqual(device);
        expect(Object.values(countAdded(device, again, file)).filter(Boolean)).toEqual([]);
      }
    });
  });

  test('a file brings a new device all that the old one had', () => {
    forAny((a, b) => {
      const file = flatten(add(deviceWith(recordsOf(a)), recordsOf(b)));
      expect(flatten(deviceWith(file))).toEqual(file);
    });
  });

  const withWin = (signer, number) =>
    playing(signer, { wins: [winOf(number, { player: signer })] });
  const named = (name, number) => ({
    player: plain(name),
    wins: [winOf(number, { player: plain(name) })],
  });

  test.each([
    ['two players become the file’s', withWin(ANN, 1), withWin(BO, 2), false, 'Bo', ['Bo', 'Bo']],
    [
      'unless the file’s is someone else',
      withWin(ANN, 1),
      withWin(BO, 2),
      true,
      'Bo',
      ['Ann', 'Bo'],
    ],
    [
      'a plain name joins the player who has it',
      withWin(ANN, 1),
      named('ANN', 2),
      false,
      'Ann',
      ['Ann', 'Ann'],
    ],
    [
      'another plain name gets a key, and displaces nobody',
      withWin(ANN, 1),
      named('Cy', 2),
      false,
      'Ann',
      ['Ann', 'Cy'],
    ],
  ])('%s', (_, own, file, isSomeoneElse, name, owners) => {
    const device = add(deviceWith(own), file, isSomeoneElse);
    expect([nameOf(device), ownersOf(device)]).toEqual([name, owners]);
    expect(new Set(flatten(device).wins.map(({ player }) => player.key)).size).toBe(
      new Set(owners).size,
    );
  });

  test('a merge reaches the other device, whichever way the next file goes', () => {
    const [here, there] = [deviceWith(withWin(ANN, 1)), deviceWith(withWin(BO, 2))];
    const merged = add(here, flatten(there));
    for (const device of [
      add(here, flatten(merged)),
      add(there, flatten(merged)),
      add(merged, flatten(here)),
    ]) {
      expect([nameOf(device), ownersOf(device)]).toEqual(['Bo', ['Bo', 'Bo']]);
    }
  });

  test('an owner’s file does not take a shared device from their guest', () => {
    const device = deviceWith(withWin(ANN, 1));
    const roster = withName(device.roster, plain('Cy'), { isSomeoneElse: true, spareKey: BO.key });
    const after = add({ ...device, roster }, withWin(ANN, 2));
    expect([nameOf(after), ownersOf(after)]).toEqual(['Cy', ['Ann', 'Ann']]);
  });

  test.each([
    ['rename', (roster) => withName(roster, plain('Anna'), {}), 'Anna'],
    ['erasure', (roster) => withErasure(roster, currentPlayer(roster)), undefined],
  ])('a waiting %s stands, whichever side has it', (_, change, name) => {
    const before = deviceWith(withWin(ANN, 1));
    const after = { ...before, roster: change(before.roster) };
    for (const [own, other] of [
      [before, after],
      [after, before],
    ]) {
      const device = add(own, flatten(other));
      expect([nameOf(device), ownersOf(device), device.roster.players[0].isWaiting]).toEqual([
        name,
        [name],
        true,
      ]);
    }
  });

  test('no file replaces a win’s moves, or ends a game in progress', () => {
    const device = deviceWith({
      wins: [winOf(1)],
      deals: [dealOf(1, WON), dealOf(2, { ranked: false })],
    });
    device.deals[1].outcome = { kind: 'open', clock: { elapsedMs: 0 }, claims: 0 };
    const wins = [winOf(1, { actions: 's s', naming: 9 })];
    const { deals } = add(device, { wins, deals: [dealOf(2, { ranked: false })] });
    expect(deals).toMatchObject([{ words: ['s', 'w3'] }, { outcome: { kind: 'open' } }]);
  });

  test('friends beyond the list’s room are counted, and the device’s own stay', () => {
    const some = (from) => Array.from({ length: 30 }, (_, index) => friendOf(from + index));
    const before = deviceWith({ friends: some(0) });
    const after = add(before, { friends: some(50) });
    expect(after.friends.slice(0, 30)).toEqual(some(0));
    expect(countAdded(before, after, { friends: some(50) })).toMatchObject({
      friends: 19,
      friendsLeftOut: 11,
    });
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
    ['damaged', 'another key’s id', holding({ keys: [keyOf({ ...ANN, id: BO.id })] })],
  ])('is %s with %s', async (problem, _, bytes) => {
    expect(await open(bytes)).toBe(problem);
  });

  test('is made only of records that it can be opened with', async () => {
    const wins = [winOf(1), winOf(2, { wonAt: Infinity })];
    const { sound, damaged } = soundContents({ ...NONE, wins });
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

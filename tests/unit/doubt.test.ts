import { describe, expect, test } from 'vitest';
import { readInstant } from '../../cli/operator/instants.ts';
import { rulesOf } from '../../src/engine/compile.ts';
import { GAME_IDS } from '../../src/engine/games.ts';
import { isCopy } from '../../worker/doubt/copy.ts';
import { doubtName } from '../../worker/doubt/name.ts';
import { doubtPlay } from '../../worker/doubt/play.ts';
import { playAsPerson, RECORD_PACE_MS } from '../human-play.ts';
import { ORDINARY_NAMES } from '../ordinary-names.ts';
import { replays } from '../vectors.ts';

const wonLine = (game) =>
  replays
    .find(({ game: id, expect: verdict }) => id === game && verdict.ok && verdict.undos === 0)
    .actions.split(' ');

function timed(words, gapOf) {
  let nowMs = 0;
  return { actions: words.join(' '), times: words.map((word, at) => (nowMs += gapOf(word, at))) };
}

describe.each(GAME_IDS)('the play of %s', (game) => {
  const line = wonLine(game);
  const doubts = (log, floors = {}) => doubtPlay(rulesOf(game), log, floors);
  const uneven = (_, at) => 700 + ((at * at * 37) % 900);

  test('is not doubted at a person’s pace', () => {
    const rules = rulesOf(game);
    for (let seed = 0; seed < 100; seed++) {
      expect(doubts(playAsPerson(rules, line, seed)), `player ${seed}`).toEqual([]);
      const record = playAsPerson(rules, line, seed, [RECORD_PACE_MS]);
      expect(doubts(record), `player ${seed}`).not.toContain('machine-rhythm');
    }
  });

  test('is doubted under its usual floor only if its moves came faster than a person’s', () => {
    const usual = rulesOf(game);
    const rules = { ...usual, declared: { ...usual.declared, floorSeconds: 3_600 } };
    const around = (leastMs) => timed(line, (_, at) => leastMs + ((at * at * 37) % 83));
    expect(doubtPlay(rules, around(370), {})).not.toContain('under-floor');
    expect(doubtPlay(rules, around(285), {})).toContain('under-floor');
  });

  test('is doubted under the operator’s floor at any pace, and not on it', () => {
    const log = timed(line, uneven);
    const seconds = log.times.at(-1) / 1_000;
    expect(doubts(log, { [game]: Math.floor(seconds) })).toEqual([]);
    expect(doubts(log, { [game]: seconds + 0.002 })).toEqual(['under-floor']);
  });

  test.each([
    ['even', () => 2_000],
    ['even but for a little jitter', (_, at) => 2_000 + ((at * 37) % 160) - 80],
    ['even but for one long pause', (_, at) => (at === 3 ? 60_000 : 2_000)],
    ['instant after one wait', (_, at) => (at === 0 ? 600_000 : at % 29)],
  ])('is a machine’s when it is %s', (_, gapOf) => {
    expect(doubts(timed(line, gapOf))).toEqual(['machine-rhythm']);
  });

  test('is not a machine’s for any amount of held Undo and Redo', () => {
    const begun = line.slice(0, -1);
    const held = Array(6).fill([...begun.map(() => 'u'), ...begun]);
    const words = [...begun, ...held.flat(), line.at(-1)];
    const log = timed(words, (word, at) => (at < begun.length ? uneven(word, at) : 25));
    expect(doubts(log)).toEqual([]);
  });
});

test('a copy in Eight Off is known, whichever cells it uses', () => {
  const original = wonLine('eightoff').join(' ');
  const copy = original.replace(/[a-h]/g, (cell) => 'hgfedcba'['abcdefgh'.indexOf(cell)]);
  expect(isCopy(rulesOf('eightoff'), copy, [original])).toBe(true);
});

test('the same win of Aces Up is no copy, since honest players often find it', () => {
  const win = wonLine('acesup').join(' ');
  expect(isCopy(rulesOf('acesup'), win, [win])).toBe(false);
});

describe('a name', () => {
  test('is not doubted if it is ordinary', () => {
    expect(ORDINARY_NAMES.length).toBeGreaterThan(300);
    expect(ORDINARY_NAMES.filter((name) => doubtName(name, []).length > 0)).toEqual([]);
  });

  test.each([
    [
      'offensive-name',
      'fuck|FuckYou|xXfuuuckXx|f u c k|f.u.c.k off|f*ck|Ｓｈｉｔ|sh1t|$hit|sh\u200bit|Big Cunt|𝐛𝐢𝐭𝐜𝐡|a55hole|' +
        'wanker|slut69|n1gger|faggot|retard|Hitler|puta madre|Arschloch|connard|kurwa|хуй|ไอ้เหี้ย|ควย|傻逼|씨발|' +
        'fück|ꜰᴜᴄᴋ|🅵🆄🅲🅺|BigDick|KKK|kill jews|卐卐|🖕🖕|ไอ้สัส|อีดอก|หีใหญ่|сука|Пиздец|kontol|चूतिया',
    ],
    [
      'link-in-name',
      'http://a.b|www.cards|spam.com|Go to SPAM.NET|t.me/cheats|bit.ly/x|win at ufa.bet|spam dot com|' +
        'spam(dot)org|ｓｐａｍ．ｃｏｍ|10.0.0.1|discord.gg|сайт.рф',
    ],
    [
      'staff-name',
      'Admin|ADMIN 2|4dmin|SiteAdmin|A d m i n|Moderator|[MOD] Ann|The Staff|Official|Solitaire TH|' +
        'realadmin|Support|solitaireth|Administrator|แอดมิน|管理员|Админ|Ａｄｍｉｎ|Аdmin',
    ],
    ['look-alike-name', 'Аnna|Pаypal|Ивaн|Τom|Sοmchai|Маriа K'],
  ])('is doubted as %s', (doubt, names) => {
    expect(names.split('|').filter((name) => !doubtName(name, []).includes(doubt))).toEqual([]);
  });

  test.each([
    ['casino', 'bestcasino', true],
    ['casino', 'CAS1NO 24', true],
    ['ufa', 'UFA 888', true],
    ['ufa', 'Mufasa', false],
    ['free coins', 'Get FREE coins', true],
    ['บาคาร่า', 'เว็บบาคาร่าดี', true],
  ])('with the operator’s word %s, %s is doubted: %s', (word, name, isDoubted) => {
    expect(doubtName(name, [])).toEqual([]);
    expect(doubtName(name, [word])).toEqual(isDoubted ? ['offensive-name'] : []);
  });
});

describe('an instant that the operator types', () => {
  const NOW = Date.UTC(2026, 11, 25, 14, 30);
  test.each([
    ['2026-12-25T14:30Z', NOW],
    ['2026-12-25 14:30', NOW],
    ['2026-12-25T21:30:00.000+07:00', NOW],
    ['2026-12-25', Date.UTC(2026, 11, 25)],
    [String(NOW), NOW],
    ['20m', NOW - 1_200_000],
  ])('%s is read', (typed, instant) => expect(readInstant(typed, NOW)).toBe(instant));

  test.each(['', '2026', '1798209000', 'yesterday', '2026-02-30', '2026-12-25T25:00Z', '-5m'])(
    '%j is refused',
    (typed) => expect(() => readInstant(typed, NOW)).toThrow('is no instant'),
  );
});

import { expect, test } from 'vitest';
import { balanceOf } from '../../src/play/records/balance.ts';
import { makeDeal } from '../../src/play/session/dealer.ts';
import { left } from '../../src/play/session/ending.ts';
import { mergeBelongings } from '../../src/storage/belongings.ts';
import { makeFile, parseFile } from '../../src/storage/file/file.ts';
import { flatten } from '../../src/storage/file/flatten.ts';
import { unflatten } from '../../src/storage/file/unflatten.ts';
import { EMPTY_ROSTER } from '../../src/storage/roster.ts';

const RELAXED = { origin: { kind: 'new' }, mode: { kind: 'relaxed' }, ticket: null };

function openDeal(number, score, game = 'vegas') {
  const seed = `${number}`.padStart(32, '0');
  const deal = makeDeal({ ...RELAXED, game, seed, words: ['s'], times: [1] });
  return { ...deal, score };
}

const leftDeal = (...facts) => left(openDeal(...facts));
const deviceWith = (...deals) => ({ roster: EMPTY_ROSTER, friends: [], challenges: [], deals });

/** A device once it has been given another's file. */
async function withFileOf(other, device) {
  const text = makeFile({ ...flatten(other), settings: {} }, 0);
  return mergeBelongings(device, unflatten(await parseFile(new Blob([text])), device));
}

test.each([
  ['deals that were left add up', [leftDeal(1, -47), leftDeal(2, 3)], -44],
  ['an open deal waits', [openDeal(1, -47), leftDeal(2, 3)], 3],
  ['an untouched deal costs nothing', [leftDeal(1, undefined)], 0],
  ['a later try at the same cards adds nothing', [leftDeal(1, 208), leftDeal(1, -47)], -47],
  ['a reset deal is out', [leftDeal(1, -2), leftDeal(2, null)], -2],
  ['each game has its own', [leftDeal(1, -47, 'vegas3')], 0],
])('%s', (_, deals, balance) => {
  expect(balanceOf(deals, 'vegas')).toBe(balance);
});

test('a file adds its deals once, however often it is opened', async () => {
  const phone = deviceWith(leftDeal(1, -47));
  const once = await withFileOf(phone, deviceWith(leftDeal(2, 8)));
  expect(balanceOf(once.deals, 'vegas')).toBe(-39);
  expect(await withFileOf(phone, once)).toEqual(once);
});

test('a deal that was open in one file joins with the next', async () => {
  const deal = openDeal(1, -47);
  const early = await withFileOf(deviceWith(deal), deviceWith());
  expect(balanceOf(early.deals, 'vegas')).toBe(0);
  const late = await withFileOf(deviceWith(left({ ...deal, score: -12 })), early);
  expect(balanceOf(late.deals, 'vegas')).toBe(-12);
});

test('a reset holds, whichever way the file goes', async () => {
  const deal = leftDeal(1, -47);
  const [before, reset] = [deviceWith(deal), deviceWith({ ...deal, score: null })];
  expect((await withFileOf(before, reset)).deals).toEqual(reset.deals);
  expect((await withFileOf(reset, before)).deals).toEqual(reset.deals);
});

import { expect, test } from 'vitest';
import { readBan } from '../../cli/operator/bans.ts';
import { readInstant } from '../../cli/operator/instants.ts';
import { readWinIds } from '../../cli/operator/wins.ts';
import { nameKey } from '../../src/protocol/names.ts';

const pasted = (text) => `\u200F${text.slice(0, 2)}\u200B${text.slice(2)}\u202C`;

test('names, ids and instants are read without their invisible characters', () => {
  const [playerId, winId] = ['0123456789abcdef', 'ab'.repeat(16)];
  expect(readBan('ban', [pasted('Ann')])).toMatchObject({ ban: 'ann', label: 'Ann' });
  expect(readBan('ban', ['--player', pasted(playerId)])).toMatchObject({ playerId });
  expect(readWinIds([pasted(winId)])).toEqual([winId]);
  expect(readInstant(pasted('20m'), 1_200_005)).toBe(5);
});

test.each(['Ann\uFFFC', 'Rene\u200B\u0301'])('%j, which the API takes, can be banned', (name) => {
  expect(readBan('ban', [name]).ban).toBe(nameKey(name));
});

import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { GAME_IDS } from '../../src/engine/games.ts';
import { cardsHome } from '../../src/engine/home.ts';
import { play } from '../../src/engine/moves.ts';
import { findCard } from '../../src/engine/position.ts';
import { HintResponder } from '../../src/play/solving/hint-requests.ts';
import { asSeen } from '../../src/search/seen.ts';
import { reasonWords } from '../../src/ui/coach/reason-words.ts';
import { ENGLISH } from '../../src/ui/i18n/english.ts';
import { GAMES } from '../games.ts';
import { position } from './positions.ts';

const MOST_HINTS = 60;
const hidden = ({ down }) => down.reduce((sum, count) => sum + count, 0);

test.each(GAME_IDS)(
  'every hint in %s has a true reason that names only seen cards',
  async (game) => {
    const [rules, responder] = [GAMES[game], new HintResponder()];
    let before = deal(rules, '5'.repeat(32));
    let count = 0;
    for (; count < MOST_HINTS && !rules.isWon(before); count++) {
      const { hint, reason } = await responder.answer({ game, position: before, nth: 0 });
      if (!hint) break;
      const after = play(rules, before, hint);
      const seen = asSeen(rules, before).piles.flat();
      const named = [reason.card, reason.other].filter((card) => card !== undefined);
      expect(seen).toEqual(expect.arrayContaining(named));
      expect(reasonWords(ENGLISH, reason)).not.toMatch(
        /undefined|the $|the {2}|the ,|win in reach/,
      );
      if (reason.kind === 'reveals') expect(hidden(after)).toBeLessThan(hidden(before));
      if (reason.kind === 'clears-peak')
        expect(findCard(before, hint.take[0]).from).toBeLessThan(3);
      if (reason.kind === 'wins') expect(rules.isWon(after)).toBe(true);
      if (['home', 'spare', 'completes-run'].includes(reason.kind))
        expect(cardsHome(rules, after)).toBeGreaterThan(cardsHome(rules, before));
      before = after;
    }
    expect(count).toBeGreaterThan(0);
  },
);

test('a second press says whether the hint is the only one', async () => {
  const isOnlyOne = async (piles, nth) =>
    (await new HintResponder().answer({ game: 'golf', position: position(GAMES.golf, piles), nth }))
      .isOnlyOne;
  const one = { 0: '9S 5C', w: '4D' };
  expect([await isOnlyOne(one, 0), await isOnlyOne(one, 1)]).toEqual([false, true]);
  expect(await isOnlyOne({ ...one, 1: '9D 3C' }, 1)).toBe(false);
});

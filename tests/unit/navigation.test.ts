import { expect, test } from 'vitest';
import { parseRoute } from '../../src/protocol/routes.ts';
import { pathOf } from '../../src/ui/navigation/paths.ts';
import { trailTo } from '../../src/ui/navigation/trail.ts';

const SEED = '0123456789abcdef0123456789abcdef';

test.each([
  '/',
  '/wins',
  '/play/golf',
  '/play/freecell/ms-617',
  '/play/yukon?relaxed',
  `/play/yukon/${SEED}?relaxed`,
  '/daily/klondike/2026-12-25?relaxed',
  `/play/yukon/${SEED}?race`,
  `/play/yukon/${SEED}?race&deal=5-${SEED}`,
  '/daily/pyramid',
  '/daily/pyramid/2026-12-25',
  `/replay/${SEED}?deal=5-${SEED}`,
  '/tables',
  '/tables/spider2?country=TH&timing=server',
  '/stats/klondike?practice',
  '/calendar/tripeaks',
])('%s is read and written alike', (path) => {
  expect(pathOf(parseRoute(path))).toBe(path);
});

test.each([
  ['/nowhere', 'page'],
  ['/play', 'page'],
  ['/play/chess', 'page'],
  ['/help/more', 'page'],
  ['/tables/golf/more', 'page'],
  ['/play/golf/ms-617', 'deal'],
])('%s is no %s', (path, what) => {
  expect(parseRoute(path)).toEqual({ screen: 'not-found', what });
});

test.each([
  ['a page is added', '/ /play/golf', '/help', '/ /play/golf /help'],
  ['the menu is gone back to', '/ /play/golf /help', '/', '/'],
  ['or added, after a link from outside', '/play/golf', '/', '/play/golf /'],
  ['a game drops the one before', '/play/golf /', '/play/yukon', '/ /play/yukon'],
  [
    'and the round trip through it',
    '/ /calendar/golf /daily/golf /calendar/golf',
    '/daily/golf/2026-12-23',
    '/ /calendar/golf /daily/golf/2026-12-23',
  ],
  [
    'but keeps the way to a race',
    `/ /play/golf /tables/golf /replay/${SEED}`,
    `/play/golf/${SEED}?race`,
    `/ /tables/golf /replay/${SEED} /play/golf/${SEED}?race`,
  ],
])('in the history, %s', (_, trail, target, expected) => {
  expect(trailTo(trail.split(' '), target).join(' ')).toBe(expected);
});

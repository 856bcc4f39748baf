import { positionsOf } from '../games.ts';
import { button, card, endsOf, expectPosition, takesInput } from './board.ts';
import { expect } from './fixtures.ts';
import { test } from './network.ts';
import { clickAt } from './presses.ts';

const after = (...words) => positionsOf('freecell', 'ms-617', words).at(-1);

test.use({ serviceWorkers: 'block' });

test("presses, drags, keys and buttons that come before the board's chunk count, in order", async ({
  page,
  network,
}) => {
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  network.meddle = (path) => (path.startsWith('/assets/board-chunk') ? held : undefined);
  await page.goto('/play/freecell/ms-617');
  await expectPosition(page, 'freecell', after());

  await clickAt(page, (await endsOf(page, '6a'))[0], [0, 200]);
  const [from, to] = await endsOf(page, '5d');
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
  await card(page, '4:5').click();
  await button(page, 'undo').click({ force: true });
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expectPosition(page, 'freecell', after());

  release();
  await expectPosition(page, 'freecell', after('6a', '5d'));
  await expect(button(page, 'redo')).toHaveAttribute('aria-disabled', 'false');
  await expect(page.locator('[data-pile="2"]')).toBeFocused();
});

test("the board's chunk is fetched again if it fails, and the player is told meanwhile", async ({
  page,
  network,
}) => {
  network.cut('/assets/board-chunk');
  await page.goto('/play/freecell/ms-617');
  await expect(page.getByRole('alert')).toContainText('Saved games and wins are safe');
  network.mend();
  await takesInput(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await card(page, '6:5').click();
  await expectPosition(page, 'freecell', after('6a'));
});

// The operator's page, on a phone.
import { honestWins } from '../honest-wins.ts';
import { violationsIn } from './axe.ts';
import { button, readyOffline } from './board.ts';
import { expect, LEAN, pastTicket, postWin } from './fixtures.ts';
import { asPerson, test } from './holding.ts';

test.use({ ...LEAN, viewport: { width: 320, height: 568 } });

const MARKUP = '<img src=x> spam.com';
const card = (page, { seed }) => page.locator(`[data-win="${seed}"]`);
const linkTo = async (site) => (await site.operate('sign-in', '--url', site.url)).trim();

async function namesOn(site) {
  const { entries } = await (await fetch(`${site.url}/api/tables/klondike?name=`)).json();
  return entries.map(({ name }) => name).sort();
}

/** Every line is the solver's. */
async function sendWins(site) {
  const { ticket, key } = await pastTicket(site, 3_600_000);
  const [script, first, second, patient] = await honestWins(key, 4);
  const send = (win, name, ownKey) =>
    postWin(site, { ...win, ticket, offline: true, player: { name, country: 'TH', key: ownKey } });
  await send(asPerson(first), MARKUP, key);
  await send(asPerson(second), MARKUP, key);
  await send(script, 'Bot');
  await send(asPerson(patient), 'Pat');
  return { script, first, second, patient };
}

test('each decision takes effect and can be undone, after a reload too', async ({ page, site }) => {
  const { script, first, second, patient } = await sendWins(site);
  await page.goto(await linkTo(site));
  await expect(page).toHaveURL(`${site.url}/operator`);
  await expect(page.locator('[data-win] h3')).toHaveText(['Bot', MARKUP, MARKUP, 'Pat']);
  await expect(page.locator('.figures dd')).toHaveText(['4', /^\d+ kB$/, /^\d min$/]);
  await expect(card(page, script)).toContainText("a machine's rhythm");
  await expect(card(page, patient)).toContainText(/#1 of all time.*100% like the solver’s line/);
  expect(await violationsIn(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  for (const [win, action, said, names] of [
    [script, 'approve', 'You approved it', ['Bot', 'Pat']],
    [patient, 'remove', 'You removed it', []],
    [patient, 'ban', 'You banned the name for everyone, which took 1 win', []],
  ]) {
    await button(card(page, win), action).dblclick();
    await expect(card(page, win).getByRole('status')).toContainText(said);
    expect(await namesOn(site)).toEqual(names);
    await button(card(page, win), 'undo').click();
    await expect(button(card(page, win), 'undo')).toHaveCount(0);
    expect(await namesOn(site)).toEqual(['Pat']);
  }

  await button(card(page, first), 'approve').click();
  await expect(card(page, second)).toContainText('Public');
  await expect(page.getByRole('heading', { name: 'Waiting: 1' })).toBeVisible();
  await page.reload();
  await button(page.locator(`[data-decided="${first.seed}"]`), 'undo').click();
  await expect(page.getByRole('heading', { name: 'Waiting: 3' })).toBeVisible();
  await expect(card(page, second)).toContainText('a link in the name');
  expect(await namesOn(site)).toEqual(['Pat']);

  const opening = page.waitForEvent('popup');
  await card(page, script).getByRole('link', { name: 'Watch' }).click();
  await expect((await opening).locator('main')).toContainText('Bot');
});

test('a card says how its win stands, whatever was decided before or elsewhere', async ({
  page,
  site,
}) => {
  const { script, patient } = await sendWins(site);
  await page.goto(await linkTo(site));
  const otherTab = await page.context().newPage();
  await button(card(page, patient), 'remove').waitFor();
  await otherTab.goto(page.url());
  await button(card(otherTab, script), 'remove').waitFor();
  await button(card(page, patient), 'remove').click();
  await button(card(page, patient), 'undo').waitFor();
  await button(card(otherTab, script), 'remove').click();
  await expect(card(otherTab, patient).getByRole('status')).toHaveText('Removed');
  await expect(button(card(otherTab, patient), 'approve')).toBeDisabled();

  await site.operate('restore', patient.seed);
  await page.reload();
  await expect(card(page, patient).getByRole('status')).toHaveText('Public');
  await expect(button(card(page, patient), 'remove')).toBeEnabled();
  await expect(page.locator('[data-decided]')).toHaveCount(2);
});

test('a decision that gets no answer says so, and one after sign-out is not made', async ({
  page,
  site,
}) => {
  const { patient } = await sendWins(site);
  await page.goto(await linkTo(site));
  await expect(card(page, patient)).toContainText('like the solver’s line');
  await page.context().setOffline(true);
  await button(card(page, patient), 'remove').click();
  await expect(card(page, patient).getByRole('alert')).toContainText('did not answer');
  await page.context().setOffline(false);

  await site.operate('sign-out');
  await button(card(page, patient), 'remove').click();
  await expect(page.locator('main')).toHaveText(/^OperatorThis browser is not signed in/);
  expect(await namesOn(site)).toEqual(['Pat']);
});

test('a link opens the page where the app is installed, and then nowhere else @offline', async ({
  page,
  site,
  newDevice,
}) => {
  await sendWins(site);
  const fetched = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  await readyOffline(page);
  expect(fetched.filter((address) => /operator|\/site\//.test(address))).toEqual([]);

  const link = (await site.operate('sign-in', '--url', page.url())).trim();
  await page.goto(link);
  await expect(page.locator('[data-win]')).toHaveCount(4);

  const other = await newDevice();
  await other.goto(link);
  await expect(other.getByRole('alert')).toContainText('That link has been used');
  await expect(other.locator('[data-win]')).toHaveCount(0);

  await button(page, 'sign-out').click();
  await expect(page.locator('main')).toContainText('not signed in');
  await page.reload();
  await expect(page.locator('main')).toContainText('not signed in');
});

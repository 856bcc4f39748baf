import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { backUp } from '../../cli/backup.ts';
import { prepareSecrets } from '../../cli/secrets-file.ts';
import { signTicket } from '../../worker/tickets.ts';
import released from '../samples/1/d1.json';
import { restoreD1 } from '../samples/d1.ts';
import { makeFolder } from './fixtures.ts';
import { openSite, readSecrets, sendWin } from './sites.ts';

const LONG = 'l'.repeat(32);
const COMMENTED = `# rotated in Dec\n${LONG}\n`;

let warnings = [];
beforeEach(() => {
  warnings = [];
  vi.spyOn(console, 'error').mockImplementation((line) => warnings.push(line));
});

async function isSignedWith(site, secret) {
  const issued = await (await fetch(`${site.url}/api/tickets`, { method: 'POST' })).json();
  return issued.ticket === (await signTicket(secret, issued.key, issued.issuedAt)).ticket;
}

test('on a new site, no word of a comment signs or verifies', async () => {
  const site = await openSite(makeFolder({ 'ticket-secrets': COMMENTED }));
  expect(await isSignedWith(site, LONG)).toBe(true);
  for (const secret of ['#', 'rotated']) expect(await sendWin(site, { secret })).toBe(403);
  expect(warnings).toEqual([]);
});

test('a site with only guessable secrets gets a sound one, and refuses their tickets', async () => {
  const before = '# rotated in Dec\nshort\n';
  const dataDir = makeFolder({
    'ticket-secrets': before,
    'retired-secrets': `${new Date().toISOString()} #\n`,
  });
  await restoreD1(dataDir, released);
  const site = await openSite(dataDir);

  const [added] = readSecrets(dataDir).split('\n');
  expect(readSecrets(dataDir)).toBe(`${added}\n${before}`);
  expect(await isSignedWith(site, added)).toBe(true);
  expect(warnings.join()).toMatch(/A new one is now.*under 32 characters.*tickets are refused/);
  for (const secret of ['short', '#', 'rotated']) expect(await sendWin(site, { secret })).toBe(403);
});

test.each([
  `\ufeff# a comment\r\n${LONG}\r\n`,
  `${LONG} # since Dec, ${'c'.repeat(40)}`,
  `${'#'.repeat(40)}\n\n  ${LONG},`,
])('%j holds one secret, and is left as it is', (content) => {
  const folder = makeFolder({ 'ticket-secrets': content });
  expect(prepareSecrets(folder)).toBe(LONG);
  expect(readFileSync(join(folder, 'ticket-secrets'), 'utf8')).toBe(content);
});

test('a secret that has gone is not replaced unasked, and --new-secret drops none', async () => {
  const { dataDir, stop } = await openSite();
  await stop();
  const file = join(dataDir, 'ticket-secrets');
  const old = readSecrets(dataDir);
  rmSync(file);
  await expect(openSite(dataDir)).rejects.toThrow('ticket-secrets is missing');
  expect(existsSync(file)).toBe(false);

  await (await openSite(dataDir, { newSecret: true })).stop();
  expect(readSecrets(dataDir)).toMatch(/^[0-9a-f]{64}\n$/);
  writeFileSync(file, old);
  expect(prepareSecrets(dataDir, true).split('\n')).toEqual([expect.any(String), old.trim()]);
});

test('a link that leads nowhere is not replaced by a new secret', () => {
  const folder = makeFolder();
  symlinkSync(join(folder, 'unmounted'), join(folder, 'ticket-secrets'));
  expect(() => prepareSecrets(folder)).toThrow('no such file');
});

test('a folder that has been served does not start empty without a word, nor its copy', async () => {
  const site = await openSite(makeFolder({ 'ticket-secrets': LONG }));
  await site.stop();
  const copy = makeFolder();
  await backUp(site.dataDir, copy);
  expect(warnings).toEqual([]);

  for (const folder of [site.dataDir, copy]) {
    rmSync(join(folder, 'd1'), { recursive: true });
    await openSite(folder);
    expect(warnings.splice(0)).toEqual([expect.stringContaining('has lost its database')]);
  }
});

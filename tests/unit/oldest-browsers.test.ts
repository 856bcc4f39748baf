import { readFileSync } from 'node:fs';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from '../../scripts/oldest-browsers.js';

const eslint = new ESLint();

test.each([
  ['a:has(b) { color: red }', 'has'],
  ['a { float: inline-end }', 'inline-end'],
  ['a { overflow: clip }', 'clip'],
  ['a { text-wrap: balance }', 'text-wrap'],
  ['a { color: color-mix(in srgb, red, blue) }', 'color-mix'],
  ['@container (min-width: 1px) { a { color: red } }', 'container'],
])('the lint refuses %s', async (css, feature) => {
  const [{ messages }] = await eslint.lintText(css, { filePath: 'src/late.css' });
  expect(messages).toMatchObject([{ severity: 2, message: expect.stringContaining(feature) }]);
});

test.each(['README.md', 'index.html'])('%s names the oldest browsers', (file) => {
  const text = readFileSync(file, 'utf8').toLowerCase();
  for (const oldest of Object.entries(OLDEST_BROWSERS)) expect(text).toContain(oldest.join(' '));
});

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const FOLDER = 'worker/migrations';
/** Strings and quoted names too, so that a `--` inside one is not taken for a comment. */
const QUOTED_OR_COMMENT = /'[^']*'|"[^"]*"|`[^`]*`|--[^\n]*|\/\*.*?\*\//gs;

/** A splitter that knows no comments would open a string at a quote, or cut at a semicolon. */
function findRiskyComments(sql) {
  const pieces = sql.match(QUOTED_OR_COMMENT) ?? [];
  return pieces.filter((piece) => /^(--|\/\*).*['"`‘’“”;]/s.test(piece));
}

test('a risky comment is told from a string', () => {
  const sql = `SELECT '-- "a"'; -- a win's id\n/* one;\ntwo */ -- plain\nSELECT 'b';`;
  expect(findRiskyComments(sql)).toEqual(["-- a win's id", '/* one;\ntwo */']);
});

test.each(readdirSync(FOLDER))('no comment in %s holds a quote or a semicolon', (name) => {
  expect(findRiskyComments(readFileSync(`${FOLDER}/${name}`, 'utf8'))).toEqual([]);
});

/** Who may use the operator's page. Only hashes are stored, so a copy of the database signs nobody in. */

import { hashText } from '../../../src/protocol/tickets.ts';

const LINK_MS = 10 * 60_000;
export const BROWSER_MS = 30 * 86_400_000;

export function hashToken(token: string): Promise<string> {
  return hashText(`operator:${token}`);
}

/** A command's machine may have a fast clock, which must not make a link last longer. */
const EARLIER_NOW = `min(@now, CAST(unixepoch('subsec') * 1000 AS INTEGER))`;

/** These take `@now`, and a token's `@hash`. */
export const ADD_LINK = [
  `DELETE FROM operator_tokens WHERE expires_at <= ${EARLIER_NOW}`,
  `INSERT INTO operator_tokens VALUES (@hash, 'link', ${EARLIER_NOW} + ${LINK_MS})`,
];

/** Also takes `@browserHash`. One statement, so that of two who use a link, one gets a row. */
export const USE_LINK = `
  UPDATE operator_tokens SET (hash, kind, expires_at) = (@browserHash, 'browser', @now + ${BROWSER_MS})
  WHERE hash = @hash AND kind = 'link' AND expires_at > @now RETURNING kind`;

/** Also takes its `@kind`. */
export const FIND_TOKEN = `
  SELECT kind FROM operator_tokens WHERE hash = @hash AND kind = @kind AND expires_at > @now`;

export const SIGN_OUT = 'DELETE FROM operator_tokens WHERE hash = @hash';

/** Takes `@now`. The first statement counts the browsers. Unused links go too, and so do replays' passes. */
export const SIGN_ALL_OUT = [
  `SELECT count(*) AS browsers FROM operator_tokens WHERE kind = 'browser' AND expires_at > @now`,
  'DELETE FROM operator_tokens',
  `UPDATE settings SET value = json_quote(hex(randomblob(16))) WHERE name = 'passKey'`,
];

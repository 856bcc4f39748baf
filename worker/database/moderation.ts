/**
 * The operator's batches. No route runs them: the command line sends them to the database.
 * Each may be repeated, and ends by selecting the wins that it concerns.
 */

import { dropEntries, ENTERED_AS, UPDATE_ENTRIES } from './entries.ts';
import { ownerKeyOf } from './owners.ts';

/** Takes `@winId`. The row stays, so that the win cannot be sent again. */
export const REMOVE_WIN = [
  'UPDATE wins SET removed = 1 WHERE seed = @winId AND NOT removed',
  ...UPDATE_ENTRIES,
  'SELECT game AS contest, name FROM wins WHERE seed = @winId',
];

const FIRST_WORD = `substr(@nameKey, 1, instr(@nameKey || ' ', ' ') - 1)`;
/** No name holds a control character, so one can mark the spaces that follow another. */
const TIDIED_KEY = `
  trim(replace(replace(replace(name_key, ' ', ' ' || char(1)), char(1) || ' ', ''), char(1), ''))`;

/** The key, or an older row's untrimmed form of it. The ranges keep the search within the index. */
const IS_PLAIN_NAME = `
  (name_key BETWEEN ' ' AND '!' OR name_key BETWEEN ${FIRST_WORD} AND ${FIRST_WORD} || '!')
  AND ${TIDIED_KEY} = @nameKey`;

const IS_PLAYER_OF_NAME = `
  name_key IN (SELECT ${ownerKeyOf('id')} FROM players WHERE players.name_key = @nameKey)`;

/** A win that is behind stays so, since its weekly entries may be another owner's. */
function removeOwners(isOwner: string): string[] {
  return [
    `UPDATE wins SET removed = 1, entered_as = nullif(entered_as, ${ENTERED_AS})
     WHERE ${isOwner} AND NOT removed`,
    ...dropEntries(isOwner),
  ];
}

const countWins = (isOwner: string) => `(SELECT count(*) FROM wins WHERE ${isOwner})`;

/** Takes `@nameKey`, and reaches whoever uses the name, with a key or without. */
export const BAN_NAME = [
  'INSERT OR IGNORE INTO bans (name_key) VALUES (@nameKey)',
  ...removeOwners(IS_PLAIN_NAME),
  ...removeOwners(IS_PLAYER_OF_NAME),
  `SELECT ${countWins(IS_PLAIN_NAME)} + ${countWins(IS_PLAYER_OF_NAME)} AS wins`,
];

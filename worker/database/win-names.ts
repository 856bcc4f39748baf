/** The statements that name, rename or unname the win `@winId`, or hold its name. */

import { DOUBTS, NAME_DOUBTS, PLAY_DOUBTS } from '../doubt/reasons.ts';
import { countNewName, IS_FLOODING } from './floods.ts';
import { HOLD } from './held-names.ts';
import {
  IS_KEY_HOLDER,
  isApprovedName,
  NAME_IS_BANNED,
  NAMING_IS_CURRENT,
  NEW_NAMING,
  PLAYER_IS_BANNED,
} from './naming.ts';
import { ownerKeyOf } from './owners.ts';

const FLOOD = DOUBTS['flood-of-names'];

/**
 * Whom the request would put the win under: a known player as they stand, or else the name and
 * country that were sent. They are null for an erased player and for a withdrawal.
 */
export const CLAIM = `
  claim (new_name, new_key, new_country, name_doubts, is_banned) AS (
    SELECT name, name_key, country, doubts,
      ${PLAYER_IS_BANNED} OR EXISTS (SELECT * FROM bans WHERE name_key = players.name_key)
    FROM players WHERE ${IS_KEY_HOLDER}
    UNION ALL
    SELECT @name, @nameKey, @country, @nameDoubts, ${NAME_IS_BANNED}
    WHERE NOT EXISTS (SELECT * FROM players WHERE id = @playerId)
  )`;

/**
 * An older tab sends a waiting win without its key, so the same `naming` again does not take a win
 * from its player.
 */
const IS_REPEAT = `
  (ifnull(held.name, win.name), ifnull(held.country, win.country), naming)
    IS (new_name, new_country, ${NEW_NAMING})
  AND iif(new_name IS NULL, win.withdrawn,
    ifnull(held.owner, win.name_key) = new_owner OR @playerId IS NULL AND @naming IS NOT NULL)`;

/** One row if the request changes the win. A removed win can lose its name, but not take one. */
const CHANGE = `
  SELECT win.seed, win.name AS old_name, win.name_key AS old_owner, win.doubts AS old_doubts,
    held.owner AS held_owner, held.doubts AS held_doubts, claim.*,
    iif(new_name IS NULL, NULL, ifnull(${ownerKeyOf('@playerId')}, @nameKey)) AS new_owner
  FROM claim, wins AS win LEFT JOIN held_names AS held ON held.subject = win.seed
  WHERE win.seed = @winId AND replay = @replay AND ${NAMING_IS_CURRENT}
    AND (@name IS NULL OR NOT removed AND NOT is_banned) AND NOT (${IS_REPEAT})`;

/** A ranked win that an earlier Worker stored is not doubted afterwards. */
const PLAY = `ifnull(old_doubts & ${PLAY_DOUBTS}, iif(old_name IS NULL, @playDoubts, 0))`;

const NAME = `CASE
  WHEN new_name = old_name THEN ifnull(old_doubts & ${NAME_DOUBTS}, 0)
  WHEN NOT name_doubts OR ${isApprovedName('new_owner', 'new_name')} THEN 0
  ELSE name_doubts END`;

const SENDER = `CASE
  WHEN new_owner = old_owner THEN ifnull(old_doubts & ${FLOOD}, 0)
  WHEN new_owner = held_owner THEN held_doubts & ${FLOOD}
  ELSE ${IS_FLOODING} * ${FLOOD} END`;

/** A win on the tables is never held for what it already shows. */
const REASONS_TO_HOLD = `CASE
  WHEN old_name IS NULL THEN new_doubts
  ELSE new_doubts & (iif(new_name = old_name, 0, ${NAME_DOUBTS}) | iif(new_owner = old_owner, 0, ${FLOOD}))
  END`;

/** Turning holding off lets in no win that it has held for its play. */
const WITH_DECISION = `
  WITH ${CLAIM}, doubted AS (
    SELECT *, ${PLAY} | iif(new_name IS NULL, 0, ${NAME} | ${SENDER}) AS new_doubts FROM (${CHANGE})
  ), decision AS (
    SELECT *,
      iif(new_name IS NOT NULL AND (@holds OR held_doubts & ${PLAY_DOUBTS}), ${REASONS_TO_HOLD}, 0)
        AS held_for
    FROM doubted
  )`;

/** The held name comes first, since a win that has been changed makes the request a repeat. */
export const NAME_WIN = [
  ...countNewName(`WITH ${CLAIM} SELECT new_owner AS owner FROM (${CHANGE}) WHERE owner NOT NULL`),
  `${WITH_DECISION} ${HOLD}
   SELECT seed, new_owner, new_name, new_key, new_country, held_for FROM decision WHERE held_for`,
  `${WITH_DECISION}
   DELETE FROM held_names WHERE subject = (SELECT seed FROM decision WHERE NOT held_for)`,
  `${WITH_DECISION}
   UPDATE wins
   SET naming = ${NEW_NAMING}, withdrawn = iif(held_for, withdrawn, new_name IS NULL),
     name = iif(held_for, name, new_name), name_key = iif(held_for, name_key, new_owner),
     country = iif(held_for, country, new_country),
     former_country = iif(held_for, former_country, country),
     doubts = iif(held_for, doubts, new_doubts)
   FROM decision WHERE wins.seed = @winId`,
];

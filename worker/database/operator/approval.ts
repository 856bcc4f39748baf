import { NAME_DOUBTS } from '../../doubt/reasons.ts';
import { applyHeldNames } from '../held-names.ts';
import { ownerKeyOf, playerIdIn } from '../owners.ts';
import { BY_ID, type Change, IS_CHOSEN, WIN_IS_CHOSEN } from './changes.ts';

const OWNERS = `
  SELECT name_key AS owner FROM wins WHERE ${IS_CHOSEN}
  UNION SELECT owner FROM held_names WHERE subject IN (SELECT seed FROM chosen)`;
const IS_THEIR_PLAYER = `id IN (SELECT ${playerIdIn('owner')} FROM (${OWNERS}))`;
const IS_THEIR_HELD_NAME = `subject IN (SELECT seed FROM chosen UNION ${OWNERS})`;

const DIFFERS_FROM_PLAYER = `
  ${IS_THEIR_PLAYER} AND win.name_key = ${ownerKeyOf('id')}
  AND ((win.name, win.country) IS NOT (players.name, players.country) OR win.doubts & ${NAME_DOUBTS})`;

/** A player has one name, so approving a win of theirs approves that, or their held rename. */
export const APPROVE: Change = {
  wins: BY_ID,
  isUnfit: 'win.seed IS NULL OR win.removed',
  statements: [
    `DELETE FROM held_names WHERE ${IS_THEIR_HELD_NAME}
       AND EXISTS (SELECT * FROM bans WHERE name_key IN (held_names.name_key, held_names.owner))`,
    `UPDATE players SET name = held.name, name_key = held.name_key, country = held.country
     FROM held_names AS held WHERE ${IS_THEIR_PLAYER} AND held.subject = ${ownerKeyOf('id')}`,
    `UPDATE players SET doubts = 0 WHERE ${IS_THEIR_PLAYER} AND doubts`,
    `UPDATE held_names SET name = players.name, name_key = players.name_key, country = players.country
     FROM players WHERE ${IS_THEIR_PLAYER} AND owner = ${ownerKeyOf('id')}`,
    applyHeldNames(WIN_IS_CHOSEN),
    `DELETE FROM held_names WHERE ${IS_THEIR_HELD_NAME}`,
    `UPDATE wins SET doubts = 0, approved = TRUE WHERE ${IS_CHOSEN}`,
    `DELETE FROM reports WHERE ${IS_CHOSEN}`,
    // The player's other wins follow their name.
    `INSERT OR IGNORE INTO chosen (seed)
     SELECT seed FROM players CROSS JOIN wins AS win WHERE ${DIFFERS_FROM_PLAYER}`,
    `UPDATE wins AS win
     SET name = players.name, country = players.country, former_country = win.country,
       doubts = win.doubts & ~${NAME_DOUBTS}
     FROM players WHERE ${WIN_IS_CHOSEN} AND ${DIFFERS_FROM_PLAYER}`,
  ],
};

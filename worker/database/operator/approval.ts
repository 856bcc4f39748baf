import { banOfPlayer, isBanned, isPlayerBanned, isRemoved } from '../bans.ts';
import { choose, IS_CHOSEN } from '../chosen.ts';
import { updateEntriesOfPlayers } from '../entries.ts';
import { APPLY_HELD_NAMES, heldForName } from '../held-names.ts';
import { NOTHING_HELD } from '../owners.ts';
import { BY_ID, type Change } from './changes.ts';

const OWNERS = `SELECT former_owner FROM chosen UNION SELECT owner FROM held_names WHERE ${IS_CHOSEN}`;
const PLAYERS = `SELECT owner FROM players WHERE owner IN (${OWNERS})`;

/**
 * A player has one name, so approving a win of theirs approves that, or their held rename, and lets
 * in their wins that were held for nothing else.
 */
export const APPROVE: Change = {
  wins: BY_ID,
  isUnfit: `win.seed IS NULL OR ${isRemoved('win.seed')}`,
  statements: [
    `DELETE FROM held_names AS held WHERE ${IS_CHOSEN} AND (${isBanned('held.owner')}
       OR EXISTS (SELECT * FROM players WHERE owner = held.owner AND ${isPlayerBanned('players')}))`,
    `UPDATE players SET (name, name_key, country) = (held_name, held_key, held_country)
     WHERE owner IN (${OWNERS}) AND held_name IS NOT NULL
       AND NOT ${isBanned('held_key', banOfPlayer('id'))}`,
    `UPDATE players SET doubts = 0, ${NOTHING_HELD} WHERE owner IN (${OWNERS})`,
    ...updateEntriesOfPlayers(PLAYERS),
    `UPDATE wins SET doubts = 0, approved = TRUE WHERE ${IS_CHOSEN}`,
    `DELETE FROM reports WHERE ${IS_CHOSEN}`,
    choose(heldForName(PLAYERS)),
    ...APPLY_HELD_NAMES,
  ],
};

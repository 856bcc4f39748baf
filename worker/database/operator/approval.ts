import { banOfPlayer, isBanned, isPlayerBanned, isRemoved } from '../bans.ts';
import { choose, IS_CHOSEN } from '../chosen.ts';
import { updateEntriesOfPlayers } from '../entries.ts';
import { APPLY_HELD_NAMES, heldForName } from '../held-names.ts';
import { NOTHING_HELD } from '../owners.ts';
import { BY_ID, type Change } from './changes.ts';

/** Approves these players' names, or their held renames, and lets in the wins that were held for those. */
function approveNames(owners: string, statements: string[] = []): string[] {
  const players = `SELECT owner FROM players WHERE owner IN (${owners})`;
  return [
    `UPDATE players SET (name, name_key, country) = (held_name, held_key, held_country)
     WHERE owner IN (${owners}) AND held_name IS NOT NULL
       AND NOT ${isBanned('held_key', banOfPlayer('id'))}`,
    `UPDATE players SET doubts = 0, ${NOTHING_HELD} WHERE owner IN (${owners})`,
    ...updateEntriesOfPlayers(players),
    ...statements,
    choose(heldForName(players)),
    ...APPLY_HELD_NAMES,
  ];
}

/** A player has one name, so approving a win of theirs approves that too. */
export const APPROVE: Change = {
  wins: BY_ID,
  isUnfit: `win.seed IS NULL OR ${isRemoved('win.seed')}`,
  statements: [
    `DELETE FROM held_names AS held WHERE ${IS_CHOSEN} AND (${isBanned('held.owner')}
       OR EXISTS (SELECT * FROM players WHERE owner = held.owner AND ${isPlayerBanned('players')}))`,
    ...approveNames(
      `SELECT former_owner FROM chosen UNION SELECT owner FROM held_names WHERE ${IS_CHOSEN}`,
      [
        `UPDATE wins SET doubts = 0, approved = TRUE WHERE ${IS_CHOSEN}`,
        `DELETE FROM reports WHERE ${IS_CHOSEN}`,
      ],
    ),
  ],
};

/** Selects the name that approving `@playerId` would show. A banned or erased player has none. */
export const NAME_TO_APPROVE = `
  SELECT iif(held_key IS NULL OR ${isBanned('held_key')}, name, held_name) AS name FROM players
  WHERE id = @playerId AND name IS NOT NULL AND NOT ${isPlayerBanned('players')}`;

/** Takes `@playerId`, and approves none of their wins. It also reads the name. */
export const APPROVE_PLAYER: Change = {
  wins: 'SELECT NULL AS seed WHERE FALSE',
  alsoRead: NAME_TO_APPROVE,
  statements: approveNames(
    `SELECT owner FROM players WHERE id = @playerId AND EXISTS (${NAME_TO_APPROVE})`,
  ),
};

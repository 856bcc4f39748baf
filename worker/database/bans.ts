/** What the operator keeps off the leaderboards. */

/** The causes of a removal that are not the key of a ban. A forgotten win takes no name. */
export const REMOVED = 'REMOVED';
export const FORGOTTEN = 'FORGOTTEN';

/** A ban's key is a name's, or this and a player's id. */
export const PLAYER_BAN = 'ID:';

export function isRemoved(seed: string): string {
  return `EXISTS (SELECT * FROM removals WHERE removals.seed = ${seed})`;
}

export function isBanned(...keys: string[]): string {
  return `EXISTS (SELECT * FROM bans WHERE bans.name_key IN (${keys.join(', ')}))`;
}

export function banOfPlayer(id: string): string {
  return `'${PLAYER_BAN}' || ${id}`;
}

/** Whether a row of `players` is banned, or has a name that is. */
export function isPlayerBanned(player: string): string {
  return isBanned(`${player}.name_key`, banOfPlayer(`${player}.id`));
}

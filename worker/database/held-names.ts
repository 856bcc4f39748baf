/**
 * Holding holds names, not wins. A held win is an unnamed one whose name waits in `held_names`, and
 * a held rename leaves the old name in place, so the leaderboards need know nothing of either.
 */

import { PLAY_DOUBTS } from '../doubt/reasons.ts';
import { IS_CHOSEN } from './chosen.ts';
import { JOIN_PLAYER } from './owners.ts';

/** `JOIN_PLAYER`, and the same for any name that is `held` for the win. */
export const JOIN_NAMES = `${JOIN_PLAYER}
  LEFT JOIN held_names AS held ON held.seed = win.seed
  LEFT JOIN players AS held_player ON held_player.owner = held.owner`;
export const HELD_NAME = 'ifnull(held_player.name, held.name)';
export const HELD_COUNTRY = 'ifnull(held_player.country, held.country)';

/** Gives each chosen win the name that is held for it. */
export const APPLY_HELD_NAMES = [
  `UPDATE wins AS win
   SET owner = held.owner, name = held.name, country = held.country, doubts = win.doubts & ${PLAY_DOUBTS}
   FROM held_names AS held WHERE held.seed = win.seed AND win.${IS_CHOSEN}`,
  `DELETE FROM held_names WHERE ${IS_CHOSEN}`,
];

/** Selects the `seed` of each win of these players that is held for nothing but their name. */
export function heldForName(owners: string): string {
  return `SELECT seed FROM held_names WHERE owner IN (${owners}) AND doubts = 0`;
}

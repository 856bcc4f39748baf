/** What is read before a win is stored or named. */

import type { Stamp } from '../clock.ts';
import { NAME_DOUBTS } from '../doubt/reasons.ts';
import { hasMovedEnough } from './allowances.ts';
import { FORGOTTEN, isRemoved } from './bans.ts';
import { NEW_NAMES } from './floods.ts';
import { HELD_COUNTRY, HELD_NAME, JOIN_NAMES } from './held-names.ts';
import { COUNTRY, IS_TAKEN_OFF, NAME } from './owners.ts';
import { type Flag, objectOf, PLAYER_FACTS, type PlayerFacts } from './player-facts.ts';
import type { WinNaming } from './win-naming.ts';

export interface WinFacts extends PlayerFacts {
  stamp: Stamp | null;
  naming: WinNaming | null;
  isRemoved: Flag;
  isForgotten: Flag;
  hasMovedEnough: Flag;
  /** Whether the owner in the request has a win already. */
  isOwnerKnown: Flag;
  /** Whether the operator has approved a win under the plain name in the request. */
  isNameApproved: Flag;
  /** From the sender's network. */
  newNames: number;
}

const STAMP = objectOf({ timing: 'timing', wonAt: 'won_at', arrivedAt: 'arrived_at' });

const NAMING = objectOf({
  naming: 'win.naming',
  shown: objectOf({ name: NAME, country: COUNTRY, owner: 'win.owner', id: 'player.id' }),
  held: objectOf({
    name: HELD_NAME,
    country: HELD_COUNTRY,
    owner: 'held.owner',
    id: 'held_player.id',
    doubts: 'held.doubts',
  }),
  isTakenOff: `json(iif(${IS_TAKEN_OFF}, 'true', 'false'))`,
  doubts: 'win.doubts | ifnull(player.doubts, 0)',
});

const OWNER = 'iif(@playerId IS NULL, @nameKey, (SELECT owner FROM players WHERE id = @playerId))';

/** Takes `@winId`, and what `PLAYER_FACTS` does. */
export const WIN_FACTS = `json_object(
  ${PLAYER_FACTS},
  'stamp', json((SELECT ${STAMP} FROM wins WHERE seed = @winId)),
  'naming', json((SELECT ${NAMING} FROM wins AS win ${JOIN_NAMES} WHERE win.seed = @winId)),
  'isRemoved', ${isRemoved('@winId')},
  'isForgotten', EXISTS (SELECT * FROM removals WHERE seed = @winId AND cause = '${FORGOTTEN}'),
  'hasMovedEnough', ${hasMovedEnough('@winId')},
  'isOwnerKnown', EXISTS (SELECT * FROM wins WHERE owner = ${OWNER})
    OR EXISTS (SELECT * FROM held_names WHERE owner = ${OWNER}),
  'isNameApproved', EXISTS (
    SELECT * FROM wins AS win INDEXED BY wins_approved
    WHERE owner = @nameKey AND approved AND NOT doubts & ${NAME_DOUBTS} AND NOT ${isRemoved('win.seed')}
  ),
  'newNames', ${NEW_NAMES}
)`;

/** Who may make or start a challenge, and how they are shown in it. */

import type { Entrant } from '../../../src/protocol/challenges.ts';
import { BANNED_NAME, type Refusal } from '../../refusals.ts';
import { senderValues } from '../allowances.ts';
import { banOfPlayer } from '../bans.ts';
import { makePlayerOwner } from '../owners.ts';
import type { Values } from '../parameters.ts';
import {
  type Identity,
  isSenderBanned,
  nameValues,
  type PlayerFacts,
  type Scrutiny,
} from '../player-facts.ts';
import { IS_NAME_HELD } from '../public-players.ts';
import { parseSettings } from '../settings.ts';
import { INSERT_PLAYER, newPlayerValues } from '../win-writes.ts';

/** For `PLAYER_FACTS` and `shownPlayer`. */
export function entrantValues({ name }: Entrant, identity: Identity, scrutiny: Scrutiny): Values {
  const holds = Number(scrutiny.holds);
  return { ...identity, ...nameValues(name), ...senderValues(scrutiny), holds };
}

export function refuseEntrant(facts: PlayerFacts, { keyHash }: Identity): Refusal | null {
  const isOthersId = facts.player && facts.player.keyHash !== keyHash;
  return isOthersId || isSenderBanned(facts) ? BANNED_NAME : null;
}

/** Creates the player of a new key. A known one stands as they are stored, even if erased. */
export function admit(
  facts: PlayerFacts,
  { name, country }: Entrant,
  scrutiny: Scrutiny,
  settingRows: Record<string, unknown>[],
): { writes: string[]; values: Values } {
  if (facts.player) return { writes: [], values: {} };
  const doubts = scrutiny.doubtName(name, parseSettings(settingRows));
  const values = newPlayerValues({ owner: makePlayerOwner(), name, country }, doubts);
  return { writes: [INSERT_PLAYER], values };
}

/** One look-up for each key, since D1 bills for the rows of a list after `IN`. */
const hasBan = (key: string): string => `EXISTS (SELECT * FROM bans WHERE bans.name_key = ${key})`;

/**
 * Follows a `LEFT JOIN`, and finds no `player` for an id whose name is held or banned. A held rename
 * hides the old name too, until it is approved or turned down. It takes `@holds`.
 */
export function shownPlayer(id: string): string {
  return `players AS player ON player.id = ${id} AND NOT (
    ${IS_NAME_HELD} OR held_key IS NOT NULL AND NOT ${hasBan('held_key')}
    OR ${hasBan('player.name_key')} OR ${hasBan(banOfPlayer('player.id'))})`;
}

export interface WhoRow {
  id: string;
  name: string | null;
  country: string | null;
}

export function describeWho({ id, name, country }: WhoRow) {
  return name && country ? { id, name, country } : { id };
}

/** Renames and erasures. Each writes the player's own row, and no row of a win that is not held. */

import type {
  EraseReply,
  EraseRequest,
  PlayerRequest,
  RenameReply,
} from '../../src/protocol/players.ts';
import { isSamePlayer } from '../../src/protocol/wins.ts';
import { type Answer, BANNED_NAME } from '../refusals.ts';
import {
  countMove,
  hasMovedEnough,
  refuseMove,
  refuseSpent,
  type Sender,
  senderValues,
} from './allowances.ts';
import type { Connection } from './batches.ts';
import { choose, SETTLE_CHOSEN } from './chosen.ts';
import { updateEntriesOfPlayers } from './entries.ts';
import { APPLY_HELD_NAMES, heldForName } from './held-names.ts';
import { erasing, makePlayerOwner, NOBODY, NOTHING_HELD } from './owners.ts';
import {
  type Flag,
  identify,
  nameValues,
  PLAYER_FACTS,
  type PlayerFacts,
  type Scrutiny,
  type StoredPlayer,
} from './player-facts.ts';
import { parseSettings, READ_SETTINGS } from './settings.ts';
import { transact } from './transaction.ts';
import { isOutdated } from './win-naming.ts';

type Facts = PlayerFacts & { hasMovedEnough: Flag };

const FACTS = `json_object(${PLAYER_FACTS}, 'hasMovedEnough', ${hasMovedEnough('@playerId')})`;

const UPDATE_ENTRIES = updateEntriesOfPlayers('@owner');

const SET_NAME = `
  INSERT INTO players (id, key_hash, owner, name, name_key, country, naming, doubts, named_at)
  VALUES (@playerId, @keyHash, @owner, @name, @nameKey, @country, @naming, @doubts, @now)
  ON CONFLICT (id) DO UPDATE
  SET (name, name_key, country, naming, doubts) = (@name, @nameKey, @country, @naming, @doubts),
    named_at = @now, ${NOTHING_HELD}`;

const HOLD_NAME = `
  UPDATE players
  SET (held_name, held_key, held_country, held_doubts, naming) = (@name, @nameKey, @country, @doubts, @naming),
    named_at = @now
  WHERE id = @playerId`;

const RELEASE_WINS = [choose(heldForName('@owner')), ...APPLY_HELD_NAMES, ...SETTLE_CHOSEN];

const ERASE = [
  `INSERT INTO players (id, key_hash, owner, naming) VALUES (@playerId, @keyHash, @newOwner, @naming)
   ON CONFLICT (id) DO UPDATE SET naming = @naming, ${erasing('@newOwner')}`,
  ...UPDATE_ENTRIES,
  `UPDATE wins SET owner = '${NOBODY}'
   WHERE seed IN (SELECT seed FROM held_names WHERE owner = @owner) AND owner IS NULL`,
  'DELETE FROM held_names WHERE owner = @owner',
];

/** A player as they stand, for the holder of their key, who may see a name that is held. */
export function describePlayer(id: string, player: StoredPlayer, holds: boolean): RenameReply {
  const { named, naming, doubts } = player;
  const held = player.hasBannedHeldName ? null : player.held;
  const isHeld = held || (holds && doubts);
  return { id, ...(held ?? named), ...(isHeld && { held: true }), naming };
}

/** Creates or renames a player, and gives the name that stands: none, if an erasure does. */
export async function renamePlayer(
  db: Connection,
  { key, naming, name, country }: PlayerRequest,
  scrutiny: Scrutiny,
): Promise<Answer<RenameReply>> {
  const identity = await identify(key);
  const values = { ...identity, ...nameValues(name), ...senderValues(scrutiny) };
  const reading = { facts: FACTS, others: [READ_SETTINGS], values };
  const answer = (player: StoredPlayer): Answer<RenameReply> => ({
    ok: true,
    reply: describePlayer(identity.playerId, player, scrutiny.holds),
  });

  return transact<Facts, [Record<string, unknown>[]], Answer<RenameReply>>(
    db,
    reading,
    (facts, [settings]) => {
      const stored = facts.player;
      if (stored && stored.keyHash !== identity.keyHash) return { result: BANNED_NAME };
      // Of two changes that did not know of each other, the erasure stands.
      if (stored && isOutdated(naming, stored.naming + (stored.named ? 0 : 1))) {
        return { result: answer(stored) };
      }
      if (facts.isNameBanned || facts.isPlayerBanned) return { result: BANNED_NAME };

      const asked = { name, country };
      const before = stored ?? newPlayer(identity.keyHash);
      const next = { ...before, naming: naming ?? before.naming, hasBannedHeldName: 0 as const };
      if (isSamePlayer(before.held ?? before.named, asked) && next.naming === before.naming) {
        return { result: answer(before) };
      }
      const changesCountry = !!before.named && before.named.country !== country;
      if (changesCountry && facts.hasMovedEnough) return { result: refuseMove(scrutiny) };
      if (facts.isSenderSpent) return { result: refuseSpent(scrutiny) };

      const keepsName = before.named?.name === name;
      const doubts = keepsName ? before.doubts : scrutiny.doubtName(name, parseSettings(settings));
      const change = {
        payer: scrutiny,
        values: { ...asked, owner: before.owner, naming: next.naming, doubts },
      };
      // A player with no name has no old one to show. They take the new one, and their wins are held.
      if (scrutiny.holds && doubts && before.named && !keepsName) {
        return { ...change, result: answer({ ...next, held: asked }), writes: [HOLD_NAME] };
      }
      return {
        ...change,
        result: answer({ ...next, named: asked, held: null, doubts }),
        writes: [
          SET_NAME,
          ...(changesCountry ? [...UPDATE_ENTRIES, countMove('@playerId')] : []),
          ...(before.doubts && !doubts ? RELEASE_WINS : []),
        ],
      };
    },
  );
}

function newPlayer(keyHash: string): StoredPlayer {
  const unbanned = { hasBannedName: 0, hasBannedHeldName: 0 } as const;
  const owner = makePlayerOwner();
  return { keyHash, owner, named: null, held: null, naming: 0, doubts: 0, ...unbanned };
}

/** An unknown key is recorded as erased too, since its first win may still be on its way. */
export async function erasePlayer(
  db: Connection,
  { key, naming }: EraseRequest,
  sender: Sender,
): Promise<Answer<EraseReply>> {
  const identity = await identify(key);
  const values = { ...identity, ...nameValues(undefined), ...senderValues(sender) };
  const answer = (standing: number, erased: boolean): Answer<EraseReply> => ({
    ok: true,
    reply: { id: identity.playerId, naming: standing, erased },
  });

  return transact<Facts, [], Answer<EraseReply>>(db, { facts: FACTS, values }, (facts) => {
    const stored = facts.player;
    const next = naming ?? stored?.naming ?? 0;
    if (stored) {
      const isRepeat = !stored.named && next === stored.naming;
      if (isRepeat || isOutdated(naming, stored.naming) || stored.keyHash !== identity.keyHash) {
        return { result: answer(stored.naming, !stored.named) };
      }
    }
    // Taking a name off is paid for, but never refused.
    if (facts.isSenderSpent && !stored?.named) return { result: refuseSpent(sender) };
    return {
      result: answer(next, true),
      payer: sender,
      writes: ERASE,
      values: { owner: stored?.owner ?? null, newOwner: makePlayerOwner(), naming: next },
    };
  });
}

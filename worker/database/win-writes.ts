/** The statements that store the win `@winId`, or take it from one naming to another. */

import { nameKey } from '../../src/protocol/names.ts';
import { NAME_DOUBTS } from '../doubt/reasons.ts';
import { ENTER_WIN, updateEntriesOfWins } from './entries.ts';
import { NOBODY } from './owners.ts';
import type { Values } from './parameters.ts';
import type { Signature, WinNaming } from './win-naming.ts';

export const INSERT_WIN = `
  INSERT INTO wins (seed, game, period, time_ms, moves, undos, timing, won_at, arrived_at, replay,
    owner, name, country, naming, doubts)
  VALUES (@winId, @game, @period, @timeMs, @moves, @undos, @timing, @wonAt, @arrivedAt,
    unhex(@replay), @owner, @name, @country, @naming, @doubts)`;

export const UPDATE_WIN = `
  UPDATE wins
  SET (owner, name, country, naming, doubts, renamed_at) = (@owner, @name, @country, @naming, @doubts, @now)
  WHERE seed = @winId`;

/** Takes `newPlayerValues`. */
export const INSERT_PLAYER = `
  INSERT INTO players (id, key_hash, owner, name, name_key, country, doubts, named_at)
  VALUES (@playerId, @keyHash, @playerOwner, @playerName, @playerKey, @playerCountry, @playerDoubts, @now)`;

const HOLD_NAME = `
  INSERT OR REPLACE INTO held_names (seed, owner, name, country, doubts)
  VALUES (@winId, @heldOwner, @heldName, @heldCountry, @heldDoubts)`;

const DROP_HELD_NAME = 'DELETE FROM held_names WHERE seed = @winId';

const MOVE_WIN = updateEntriesOfWins('SELECT @winId AS seed, @formerOwner AS former_owner');

/** What follows the change to the win's own row. */
export function followingWrites(before: WinNaming, after: WinNaming): string[] {
  const writes = after.held ? [HOLD_NAME] : before.held ? [DROP_HELD_NAME] : [];
  const [from, to] = [before.shown, after.shown];
  if (from?.owner === to?.owner && from?.country === to?.country) return writes;
  return [...writes, ...(from ? MOVE_WIN : ENTER_WIN)];
}

/** A player's name, country and doubts about the name are in their own row alone. */
function ownPart(signature: Signature | null, doubts: number | null) {
  if (signature?.id) return { name: null, country: null, doubts: doubts && doubts & ~NAME_DOUBTS };
  return { name: signature?.name ?? null, country: signature?.country ?? null, doubts };
}

export function namingValues(before: WinNaming, after: WinNaming): Values {
  const { shown, held, isTakenOff, naming } = after;
  const heldPart = ownPart(held, held?.doubts ?? null);
  return {
    ...ownPart(shown, after.doubts),
    owner: shown?.owner ?? (isTakenOff ? NOBODY : null),
    formerOwner: before.shown?.owner ?? null,
    naming,
    heldOwner: held?.owner ?? null,
    heldName: heldPart.name,
    heldCountry: heldPart.country,
    heldDoubts: heldPart.doubts,
  };
}

export function newPlayerValues(
  { owner, name, country }: Omit<Signature, 'id'>,
  doubts: number,
): Values {
  return {
    playerOwner: owner,
    playerName: name,
    playerKey: nameKey(name),
    playerCountry: country,
    playerDoubts: doubts & NAME_DOUBTS,
  };
}

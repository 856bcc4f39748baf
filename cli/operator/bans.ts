import { parseArgs } from 'node:util';
import { quote } from '../../src/engine/quote.ts';
import { dropInvisible } from '../../src/protocol/invisible.ts';
import { nameKey, parseName, tidyName } from '../../src/protocol/names.ts';
import { isPlayerId } from '../../src/protocol/players.ts';
import { PLAYER_BAN } from '../../worker/database/bans.ts';
import { UsageError } from '../failure.ts';
import { CHANGE_OPTIONS, type ChangeFlags } from './site.ts';

interface BanArguments {
  flags: ChangeFlags;
  /** Its key in the table of bans. */
  ban: string;
  /** The name, or "the player" and their id. */
  label: string;
  playerId?: string;
}

export const BAN_USAGE = '<name> | --player ID';

function canBeOnTable(name: string | null): boolean {
  const parsed = parseName(name ?? '');
  // Older rows may have a name that shows nothing.
  return parsed.ok || parsed.problem === 'blank';
}

export function readPlayerId(typed: string): string {
  const id = dropInvisible(typed).trim().toLowerCase();
  if (isPlayerId(id)) return id;
  throw new UsageError(`${quote(typed)} is no player's id, which is 16 hex digits.`);
}

/** Reads the arguments of `ban` and `unban`. */
export function readBan(command: string, args: string[]): BanArguments {
  const { values: flags, positionals } = parseArgs({
    args,
    options: { ...CHANGE_OPTIONS, player: { type: 'string' } },
    allowPositionals: true,
  });
  if (positionals.length !== (flags.player === undefined ? 1 : 0)) {
    throw new UsageError(`${command} takes one name, or --player ID. Quote a name with spaces.`);
  }
  if (flags.player !== undefined) {
    const id = readPlayerId(flags.player);
    return { flags, ban: PLAYER_BAN + id, label: `the player ${id}`, playerId: id };
  }

  const [typed = ''] = positionals;
  // As it stands first: the API takes some invisible characters, and they can change a name's key.
  const name = [typed, dropInvisible(typed)].map(tidyName).find(canBeOnTable);
  if (!name) {
    throw new UsageError(`${quote(typed)} is not a name that a player could have.`);
  }
  return { flags, ban: nameKey(name), label: name };
}

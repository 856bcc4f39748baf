import type { Context } from 'hono';
import { loadRules } from '../../src/engine/load-rules.ts';
import { hashText } from '../../src/protocol/tickets.ts';
import type { Player } from '../../src/protocol/wins.ts';
import { readBatch } from '../database/batches.ts';
import { parseSettings, READ_SETTINGS, type Settings } from '../database/settings.ts';
import type { Scrutiny, VerifiedWin } from '../database/wins.ts';
import type { Bindings, Env } from '../env.ts';
import { addressOf } from '../rate-limit.ts';
import { doubtName } from './name.ts';
import { doubtPlay } from './play.ts';
import { packDoubts } from './reasons.ts';

/** So few that thousands of addresses share each value, and none can be told from it. */
const NETWORK_DIGITS = 5;

// The first name compiles the patterns and loads a dictionary, which takes longer than the free
// plan gives a request. Starting up has an allowance of its own.
doubtName('Somchai สมชาย', []);

export function isHolding({ HOLD }: Bindings): boolean {
  return HOLD === 'on';
}

export async function scrutiniseWin(
  c: Context<Env>,
  win: VerifiedWin,
  player: Player | undefined,
): Promise<Scrutiny> {
  const { floors, words } = await readSettings(c.env);
  return {
    holds: Number(isHolding(c.env)),
    playDoubts: packDoubts(doubtPlay(await loadRules(win.game), win, floors)),
    nameDoubts: player ? packDoubts(doubtName(player.name, words)) : 0,
    network: Number.parseInt((await hashText(addressOf(c.req.raw))).slice(0, NETWORK_DIGITS), 16),
  };
}

export async function scrutiniseName(
  env: Bindings,
  name: string,
): Promise<Pick<Scrutiny, 'holds' | 'nameDoubts'>> {
  const { words } = await readSettings(env);
  return { holds: Number(isHolding(env)), nameDoubts: packDoubts(doubtName(name, words)) };
}

async function readSettings({ DB }: Bindings): Promise<Settings> {
  const [rows] = await readBatch<[Record<string, unknown>[]]>(DB, [READ_SETTINGS], {});
  return parseSettings(rows);
}

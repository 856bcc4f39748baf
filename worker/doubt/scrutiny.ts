import type { Context } from 'hono';
import { rulesOf } from '../../src/engine/compile.ts';
import { dayOnEarth } from '../../src/protocol/periods.ts';
import type { Connection } from '../database/batches.ts';
import { readPublicReplays } from '../database/days-replays.ts';
import type { Scrutiny } from '../database/player-facts.ts';
import type { Signature } from '../database/win-naming.ts';
import type { VerifiedWin, WinScrutiny } from '../database/wins.ts';
import type { Bindings, Env } from '../env.ts';
import { senderOf } from '../rate-limit.ts';
import { isCopy } from './copy.ts';
import { doubtName } from './name.ts';
import { doubtPlay } from './play.ts';
import { packDoubts } from './reasons.ts';

export function isHolding({ HOLD }: Bindings): boolean {
  return HOLD === 'on';
}

export async function scrutinise(c: Context<Env>): Promise<Scrutiny> {
  return {
    ...(await senderOf(c)),
    holds: isHolding(c.env),
    doubtName: (name, { words }) => packDoubts(doubtName(name, words)),
  };
}

export async function scrutiniseWin(c: Context<Env>, win: VerifiedWin): Promise<WinScrutiny> {
  return {
    ...(await scrutinise(c)),
    async doubtPlay({ floors }, sender) {
      const rules = rulesOf(win.game);
      const doubts = doubtPlay(rules, win, floors);
      const originals = await readOriginals(c.env.DB, win, sender);
      if (originals.length > 0 && isCopy(rules, win.actions, originals))
        doubts.push('copied-replay');
      return packDoubts(doubts);
    },
  };
}

/** Only a daily win shares its deal, and only one that comes after its day can have seen the others. */
async function readOriginals(
  db: Connection,
  win: VerifiedWin,
  sender: Signature | null,
): Promise<string[]> {
  if (win.period.kind !== 'day' || !win.clock.ok) return [];
  const [{ arrivedAt }, { endsAt }] = [win.clock, dayOnEarth(win.period.day)];
  if (arrivedAt < endsAt) return [];
  const replays = await readPublicReplays(db, win, { arrivedAt, endsAt }, sender);
  return replays.map(({ actions }) => actions);
}

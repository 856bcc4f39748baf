import type { Replay } from '../engine/verify.ts';
import { PublicWinSchema } from '../protocol/tables.ts';
import { findDeal, type PastDeal, pastDeals } from '../storage/deals.ts';
import { findWin } from '../storage/wins.ts';
import { request } from './api.ts';

/** A win to watch or race, and whose it is: null for the player's own. */
export interface Run {
  replay: Replay;
  name: string | null;
}

export type Missing = 'not-found' | 'removed' | 'unreachable';

function practiceRun(deal: PastDeal | null | undefined): Run | null {
  return deal?.log
    ? { replay: { game: deal.game, seed: deal.seed, ...deal.log }, name: null }
    : null;
}

/** Of others' runs seen since the page opened, so that a race starts without the network. */
const fetched = new Map<string, Run>();

async function publicRun(seed: string): Promise<Run | Missing> {
  const answer = await request('GET', `wins/${encodeURIComponent(seed)}`, PublicWinSchema);
  if (answer.kind === 'ok') {
    const { game, actions, times, name } = answer.body;
    fetched.set(seed, { replay: { game, seed, actions, times }, name });
  }
  const code = answer.kind === 'error' && answer.code;
  return fetched.get(seed) ?? (code === 'not-found' || code === 'removed' ? code : 'unreachable');
}

/**
 * The win of a seed: the player's own ranked one, else the one on the tables, else the player's
 * latest practice win but for the deal `except`. With `dealId`, that practice win and no other.
 */
export async function findRun(
  seed: string,
  dealId: string | null,
  except?: string,
): Promise<Run | Missing> {
  if (dealId) return practiceRun(await findDeal(dealId)) ?? 'not-found';
  const own = await findWin(seed);
  if (own) {
    return { replay: { game: own.game, seed, actions: own.actions, times: own.times }, name: null };
  }
  const run = fetched.get(seed) ?? (await publicRun(seed));
  if (typeof run === 'object') return run;
  const won = (await pastDeals()).filter((deal) => deal.seed === seed && deal.log);
  return practiceRun(won.find(({ id }) => id !== except)) ?? run;
}

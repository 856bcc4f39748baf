// Which games may be reviewed.
import { MAX_TIME_MS } from '../../engine/limits.ts';
import type { DealList } from '../../storage/deal-list.ts';
import { isKnownAs } from '../../sync/replays.ts';
import type { PlayServices } from '../services.ts';
import {
  canBeRanked,
  type Deal,
  dateOf,
  hasRunOut,
  isRelaxed,
  isRun,
  type RunOf,
  type Status,
  type Summary,
  statusOf,
} from '../session/deals.ts';

export type EndedGameNeeds = Pick<PlayServices, 'session' | 'deals'> & { dealList: DealList };

export interface EndedGame extends Deal {
  status: Exclude<Status, 'in-progress'>;
  /** The game clock when it ran out, if it did. The player may have left the game since. */
  timeUpMs?: number;
}

export type Lookup =
  | { kind: 'ended'; ended: EndedGame }
  /** `other-try`: the game has ended, but its deal is being played again for the day's leaderboard. */
  | { kind: 'under-way' | 'other-try'; id: string; inTheWay: Deal }
  /** Its solution must wait, since another device could still play it. */
  | { kind: 'run'; run: RunOf }
  | { kind: 'missing' };

export function isReviewable(deal: Summary): boolean {
  const isOver = isRun(deal) ? !!deal.verdict : statusOf(deal) !== 'in-progress';
  return deal.actionCount > 0 && isOver && !canBeRanked(deal);
}

/** Besides its id, a deal goes by its ranked win's, or by its game's if it is the last from New deal. */
async function findByName({ deals, dealList }: EndedGameNeeds, name: string): Promise<Deal | null> {
  const isNamed = (deal: Summary): boolean =>
    isKnownAs(deal, name) || (deal.game === name && deal.origin.kind === 'new' && !isRelaxed(deal));
  const byId = await deals.find(name);
  const other = byId ? null : (await dealList.read()).deals.find(isNamed);
  return other ? deals.find(other.id) : byId;
}

export async function findEnded(needs: EndedGameNeeds, name: string): Promise<Lookup> {
  const { session, deals } = needs;
  await session.settleOverdue();
  const deal = await findByName(needs, name);
  if (!deal) return { kind: 'missing' };
  if (isRun(deal) && !deal.verdict) return { kind: 'run', run: deal };
  const { id, game } = deal;
  const status = statusOf(deal);
  // If storage has missed a ranked game's end, a reload would bring the game back.
  const stored = status === 'won' ? null : await deals.findStored(id);
  if (status === 'in-progress' || canBeRanked(stored ?? deal))
    return { kind: 'under-way', id, inTheWay: deal };
  if (deal.isBegun && deal.words.length === 0) return { kind: 'missing' };

  const isOtherTry = (other: Deal): boolean =>
    other.game === game &&
    other.seed === deal.seed &&
    !!dateOf(other) &&
    canBeRanked(other) &&
    other.isBegun;
  const other = (await session.listOpen()).find(isOtherTry);
  if (other) return { kind: 'other-try', id, inTheWay: other };
  const ranOut = status === 'time-up' || hasRunOut(deal);
  return { kind: 'ended', ended: { ...deal, status, timeUpMs: ranOut ? MAX_TIME_MS : undefined } };
}

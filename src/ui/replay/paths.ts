import type { GameId } from '../../engine/games.ts';
import type { Replay } from '../../engine/verify.ts';

/** A practice win is named by its deal's id, since its seed may have been won many times. */
export function replayPath(seed: string, dealId: string | null = null): string {
  return `/replay/${seed}${dealId ? `?deal=${dealId}` : ''}`;
}

/** Where a deal is played again. A daily one is played as such, so that its win marks the day. */
export function dealPath(deal: { game: GameId; seed: string; daily?: string | null }): string {
  return deal.daily ? `/daily/${deal.game}/${deal.daily}` : `/play/${deal.game}/${deal.seed}`;
}

export function racePath({ game, seed }: Replay, dealId: string | null): string {
  return `/play/${game}/${seed}?race${dealId ? `&deal=${dealId}` : ''}`;
}

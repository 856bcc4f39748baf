import type { Replay } from '../../engine/verify.ts';

/** A practice win is named by its deal's id, since its seed may have been won many times. */
export function replayPath(seed: string, dealId: string | null = null): string {
  return `/replay/${seed}${dealId ? `?deal=${dealId}` : ''}`;
}

export function racePath({ game, seed }: Replay, dealId: string | null): string {
  return `/play/${game}/${seed}?race${dealId ? `&deal=${dealId}` : ''}`;
}

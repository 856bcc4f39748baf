import { useMemo } from 'preact/hooks';
import type { GameId } from '../../engine/games.ts';
import { hasBalance } from '../../engine/vegas.ts';
import { balanceOf } from '../../play/records/balance.ts';
import { useServices } from '../services.ts';

/** Null until the records have been read, and in a game that has no balance, which reads none. */
export function useBalance(game: GameId): number | null {
  const { records } = useServices();
  const deals = hasBalance(game) ? records.deals.value : null;
  return useMemo(() => deals && balanceOf(deals, game), [deals, game]);
}

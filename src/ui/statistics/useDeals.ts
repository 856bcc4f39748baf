import { useMemo } from 'preact/hooks';
import type { GameId } from '../../engine/games.ts';
import { type History, readHistory, withWins } from '../../play/records/history.ts';
import { useKept } from '../navigation/useKept.ts';
import { useLoaded } from '../parts/useLoaded.ts';
import { useTicking } from '../parts/useTicking.ts';
import { useServices } from '../services.ts';

const MINUTE_MS = 60_000;

/**
 * The deals of some games; null until they are read, and for no games. They are read again each
 * minute, as games run out of time. Coming back shows the last reading at once.
 */
export function useDeals(games: readonly GameId[] | null): History | null {
  const services = useServices();
  const minute = useTicking(() => Math.floor(Date.now() / MINUTE_MS));
  const name = `deals ${games}`;
  const kept = useKept<{ history?: History }>(name, () => ({}));
  const asOf = `${name} ${minute} ${services.myWins.mergedAt.value}`;
  const loaded = useLoaded(async () => games && readHistory(services, games), asOf);
  if (loaded && `${loaded.games}` === `${games}`) kept.history = loaded;
  const { history } = kept;
  const { pending, isLoaded } = services.myWins;
  const wins = pending.value;
  const joined = useMemo(() => {
    const own = wins.filter(({ game }) => history?.games.includes(game));
    return history && { ...history, deals: withWins(history.deals, own) };
  }, [history, wins.length > 0 && wins]);
  return (isLoaded.value && joined) || null;
}

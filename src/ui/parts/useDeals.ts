import { type ListedDeal, listDeals } from '../../play/records/history.ts';
import { useKept } from '../navigation/useKept.ts';
import { useLazyServices } from '../services.ts';
import { useLoaded } from './useLoaded.ts';
import { useTicking } from './useTicking.ts';

const MINUTE_MS = 60_000;

/** Read again each minute, as games run out of time. Coming back shows the last reading at once. */
export function useDeals(): ListedDeal[] | null {
  const services = useLazyServices();
  const minute = useTicking(() => Math.floor(Date.now() / MINUTE_MS));
  const kept = useKept<{ deals?: ListedDeal[] }>('deals', () => ({}));
  kept.deals = useLoaded(() => listDeals(services), minute) ?? kept.deals;
  return services.myWins.isLoaded.value ? (kept.deals ?? null) : null;
}

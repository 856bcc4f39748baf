import { useComputed } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { bestWins, type Place, PlaceFinder, rowKey } from '../../play/wins/places.ts';
import type { Win } from '../../play/wins/win.ts';
import { useServices } from '../services.ts';

export type PlaceOf = (win: Win) => Place;

/** Tells where ranked wins stand, and looks again after a try at syncing that was answered. */
export function usePlaces(): PlaceOf {
  const { leaderboards, records, sync } = useServices();
  const finder = useMemo(() => new PlaceFinder(leaderboards), []);
  const bests = useComputed(() => bestWins(records.wins.value ?? []));
  useEffect(() => {
    const before = sync.answeredTries.peek();
    return sync.answeredTries.subscribe((now) => now > before && finder.refresh());
  }, []);
  return (win) => finder.place(win, bests.value.get(rowKey(win)) ?? win);
}

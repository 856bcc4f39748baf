import { useComputed } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import { rowKey, type Win } from '../../play/wins/my-wins.ts';
import { bestWins, type Place, PlaceFinder } from '../../play/wins/places.ts';
import { useServices } from '../services.ts';

export type PlaceOf = (win: Win) => Place;

/** Tells where ranked wins stand, and looks again after a try at syncing that was answered. */
export function usePlaces(): PlaceOf {
  const { leaderboards, myWins, sync } = useServices();
  const finder = useMemo(() => new PlaceFinder(leaderboards), []);
  const bests = useComputed(() => bestWins([...myWins.byId.value.values()]));
  useEffect(() => {
    const before = sync.answeredTries.peek();
    return sync.answeredTries.subscribe((now) => now > before && finder.refresh());
  }, []);
  return (win) => finder.place(win, bests.value.get(rowKey(win)) ?? win);
}

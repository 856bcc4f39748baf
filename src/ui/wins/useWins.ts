import { useLayoutEffect } from 'preact/hooks';
import type { Win } from '../../play/wins/my-wins.ts';
import { useKept } from '../navigation/useKept.ts';
import { useServices } from '../services.ts';

/** A win by its id, kept up to date. None until it has been read. */
export function useWin(id: string | null): Win | undefined {
  const { myWins } = useServices();
  useLayoutEffect(() => (id ? myWins.watch(id) : undefined), [id]);
  return id ? myWins.byId.value.get(id) : undefined;
}

/** Every win, newest first; null until they are read. Coming back shows the last reading at once. */
export function useAllWins(): Win[] | null {
  const { myWins } = useServices();
  useLayoutEffect(() => myWins.watchAll(), []);
  const kept = useKept<{ wins?: Win[] }>('wins', () => ({}));
  kept.wins = myWins.all.value ?? kept.wins;
  return kept.wins ?? null;
}

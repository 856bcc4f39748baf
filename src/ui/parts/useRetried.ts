import { useState } from 'preact/hooks';
import { useLoaded } from './useLoaded.ts';

/** What the server gives, which is undefined during each try, and the way to try again. */
export function useRetried<T>(load: () => Promise<T>): [T | undefined, () => void] {
  const [tries, setTries] = useState(0);
  const loaded = useLoaded(async () => ({ tries, value: await load() }), tries);
  return [loaded?.tries === tries ? loaded.value : undefined, () => setTries(tries + 1)];
}

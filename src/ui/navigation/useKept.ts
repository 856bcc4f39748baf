import { useServices } from '../services.ts';

/** A value of this screen's, made once and still there when the player comes back by Back. */
export function useKept<T>(name: string, make: () => T): T {
  const { values } = useServices().router.visit.value.memory;
  if (!values.has(name)) values.set(name, make());
  return values.get(name) as T;
}

import { useEffect, useState } from 'preact/hooks';

/** What `load` gives, or undefined until it has. It is asked again when `key` changes. */
export function useLoaded<T>(load: () => Promise<T>, key: unknown = null): T | undefined {
  const [loaded, setLoaded] = useState<{ key: unknown; value: T }>();
  useEffect(() => {
    let isWanted = true;
    void load().then((value) => isWanted && setLoaded({ key, value }));
    return () => {
      isWanted = false;
    };
  }, [key]);
  return loaded?.key === key ? loaded?.value : undefined;
}

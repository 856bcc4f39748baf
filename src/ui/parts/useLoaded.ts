import { useEffect, useState } from 'preact/hooks';

/**
 * What `load` gives, or undefined until it has. It is asked again when `key` changes, and what it
 * gave before is kept meanwhile. A failure is thrown to the error boundary.
 */
export function useLoaded<T>(load: () => Promise<T>, key: unknown = null): T | undefined {
  const [loaded, setLoaded] = useState<{ value: T } | { error: unknown }>();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setLoaded({ value }),
      (error) => isWanted && setLoaded({ error }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  if (loaded && 'error' in loaded) throw loaded.error;
  return loaded?.value;
}

import { useEffect, useState } from 'preact/hooks';

const TICK_MS = 1_000;

/** A value that depends on the time, kept true while the screen stays open. */
export function useTicking<T extends string | number | boolean>(read: () => T): T {
  const value = read();
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => read() === value || redraw({}), TICK_MS);
    return () => clearInterval(timer);
  });
  return value;
}

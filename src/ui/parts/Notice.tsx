import type { JSX } from 'preact';
import { useServices } from '../services.ts';
import { Text } from './Text.tsx';

/** Each screen puts it where it covers nothing that matters. */
export function Notice(): JSX.Element | null {
  const words = useServices().notices.shown.value;
  if (!words) return null;
  return (
    <p class="message notice" aria-hidden="true">
      <Text>{words}</Text>
    </p>
  );
}

/** It outlasts every screen, since a screen reader hears only changes to a region that it knows. */
export function Announcements(): JSX.Element {
  const { words, count } = useServices().notices.spoken.value;
  return (
    <p class="spoken" role="status" aria-live="polite">
      <Text>{count % 2 ? words : `${words}\u00a0`}</Text>
    </p>
  );
}

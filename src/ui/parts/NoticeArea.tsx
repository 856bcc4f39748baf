import type { JSX } from 'preact';
import { useServices } from '../services.ts';
import { Text } from './Text.tsx';

export function NoticeArea(): JSX.Element {
  const { spoken, shown } = useServices().notices;
  const { words, count } = spoken.value;
  return (
    <>
      {shown.value && (
        <p class="notice" aria-hidden="true">
          <Text>{shown.value}</Text>
        </p>
      )}
      <p class="spoken" role="status" aria-live="polite">
        <Text>{count % 2 ? words : `${words}\u00a0`}</Text>
      </p>
    </>
  );
}

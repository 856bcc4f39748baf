import type { JSX } from 'preact';
import { announcement, notice } from '../notices.ts';

export function Notices(): JSX.Element {
  const { words, count } = announcement.value;
  return (
    <>
      {notice.value && (
        <p class="notice" aria-hidden="true">
          {notice.value}
        </p>
      )}
      <p class="spoken" role="status" aria-live="polite">
        {count % 2 ? words : `${words}\u00a0`}
      </p>
    </>
  );
}

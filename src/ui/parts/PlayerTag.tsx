import type { JSX } from 'preact';

const TAG_DIGITS = 4;

/** Tells apart players of one name. Only those who own their rows have one. */
export function PlayerTag({ id }: { id: string | undefined }): JSX.Element | null {
  if (!id) return null;
  return (
    <span class="tag" dir="ltr" translate={false}>
      #{id.slice(0, TAG_DIGITS)}
    </span>
  );
}

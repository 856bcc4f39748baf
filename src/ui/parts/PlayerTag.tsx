import type { JSX } from 'preact';
import { nameKey } from '../../protocol/names.ts';

const TAG_DIGITS = 4;

interface Named {
  /** A plain name has none. */
  id?: string;
  name: string;
}

/** Tells a player apart, where another of those listed has the same name. */
export function PlayerTag({
  of: { id, name },
  among,
}: {
  of: Named;
  among: Named[];
}): JSX.Element | null {
  const key = nameKey(name);
  if (!id || !among.some((other) => other.id !== id && nameKey(other.name) === key)) return null;
  return (
    <span class="tag" dir="ltr" translate={false}>
      #{id.slice(0, TAG_DIGITS)}
    </span>
  );
}

import type { JSX } from 'preact';
import './floats.css';

export type FloatKind = 'lanterns' | 'krathongs';

const COUNTS = { lanterns: 18, krathongs: 9 };
/** Steps of the golden ratio scatter points evenly, with no two close together. */
const SCATTER = 0.618;

/** Sky lanterns that rise, or krathongs that drift by. Those lower down are nearer, and larger. */
export function Floats({ kind }: { kind: FloatKind }): JSX.Element {
  const count = COUNTS[kind];
  return (
    <div class={`floats ${kind}`}>
      {Array.from({ length: count }, (_, at) => (
        <i key={at} style={{ '--across': (0.2 + at * SCATTER) % 1, '--near': at / (count - 1) }} />
      ))}
    </div>
  );
}

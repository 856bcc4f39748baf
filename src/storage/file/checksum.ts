/** Normalising a long pile of marks is quadratic, and no name is this long. */
const LONGEST_TO_NORMALISE = 1_000;

export function composed(text: string): string {
  return text.length > LONGEST_TO_NORMALISE ? text : text.normalize('NFC');
}

function canonical(_: string, value: unknown): unknown {
  if (typeof value === 'string') return composed(value);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** FNV-1a, of the value and not of how it is spelt. It finds accidents, and stops no forger. */
export function checksumOf(value: unknown): string {
  const text = JSON.stringify(value, canonical);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

// JSON that survives editors and mail: ASCII in short lines, in which no white space means anything.

const LINE_LENGTH = 72;
/** Anything but visible ASCII, and the two characters that mail adds to lines. */
const FRAGILE = /[^!-~]|[=>]/g;
/** What wrapping, quoting and padding add: a soft line break, white space, `>` and controls. */
const ADDED = /=(?=[\r\n])|[\s>\p{Cc}]/gu;
/** Normalising a long pile of marks is quadratic, and no name is this long. */
const LONGEST_TO_NORMALISE = 1_000;

function escapeChar(char: string): string {
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Lines break only between values, so one that holds a long string is longer. */
export function makeJsonText(value: unknown): string {
  const json = JSON.stringify(value).replace(FRAGILE, escapeChar);
  const lines: string[] = [];
  let [start, end] = [0, 0];
  for (const { 0: token, index } of json.matchAll(/"(?:[^"\\]|\\.)*"|,|$/g)) {
    if (token.startsWith('"')) continue;
    if (index + 1 - start > LINE_LENGTH && end > start) {
      lines.push(json.slice(start, end));
      start = end;
    }
    end = index + 1;
  }
  return `${[...lines, json.slice(start)].join('\n')}\n`;
}

/** By its byte-order mark, else as UTF-8, else as Windows-1252, which takes any bytes. */
export function decodeText(bytes: Uint8Array): string {
  const marks: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };
  const marked = marks[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(marked ?? 'utf-8', { fatal: !marked }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function stripAdded(text: string): string {
  return text.replace(ADDED, '');
}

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

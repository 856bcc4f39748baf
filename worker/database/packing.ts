/**
 * The stored form of a replay. Its first byte tells which form it has, and stored wins depend on
 * every constant here.
 *
 * Form 3 has three deflated sections, each after its length in two bytes: the actions, the low byte of
 * each gap in milliseconds between them, and every middle byte and then every high byte. The low bytes
 * are mostly noise, which would spoil the others' code if they shared one. Only a run that was given
 * up can have a gap too long for three bytes, and then every fourth byte follows the high ones.
 */

import { unpackText } from './text-packing.ts';

export interface Log {
  actions: string;
  times: readonly number[];
}

const DEFLATED = 3;
const THREE_BYTES = 2 ** 24;

/** The most that can be packed: about 50 days. */
export const LATEST_TIME_MS = 2 ** 32 - 1;

export function isSameLog(a: Log, b: Log): boolean {
  return a.actions === b.actions && a.times.every((timeMs, index) => timeMs === b.times[index]);
}

export async function packLog({ actions, times }: Log): Promise<Uint8Array> {
  const low = new Uint8Array(times.length);
  const isLong = (times.at(-1) ?? 0) >= THREE_BYTES;
  const higher = new Uint8Array((isLong ? 3 : 2) * times.length);
  times.forEach((timeMs, index) => {
    const gapMs = timeMs - (times[index - 1] ?? 0);
    low[index] = gapMs;
    higher[index] = gapMs >> 8;
    higher[times.length + index] = gapMs >> 16;
    if (isLong) higher[2 * times.length + index] = gapMs >> 24;
  });
  const sections = await Promise.all([new TextEncoder().encode(actions), low, higher].map(deflate));
  const framed = sections.flatMap((bytes) => [
    Uint8Array.of(bytes.length >> 8, bytes.length),
    bytes,
  ]);
  return new Uint8Array(await new Blob([Uint8Array.of(DEFLATED), ...framed]).arrayBuffer());
}

export async function unpackLog(packed: Uint8Array): Promise<{ actions: string; times: number[] }> {
  if (packed[0] !== DEFLATED) return unpackText(new TextDecoder().decode(packed));
  const view = new DataView(packed.buffer, packed.byteOffset);
  let end = 1;
  const nextSection = (): Promise<Uint8Array> => {
    const start = end + 2;
    end = start + view.getUint16(end);
    return inflate(packed.subarray(start, end));
  };
  const [words, low, higher] = [await nextSection(), await nextSection(), await nextSection()];
  let timeMs = 0;
  const times = Array.from(low, (byte, index) => {
    timeMs +=
      byte + ((higher[index] as number) << 8) + ((higher[low.length + index] as number) << 16);
    timeMs += (higher[2 * low.length + index] ?? 0) * THREE_BYTES;
    return timeMs;
  });
  return { actions: new TextDecoder().decode(words), times };
}

function deflate(bytes: Uint8Array): Promise<Uint8Array> {
  return passThrough(new CompressionStream('deflate-raw'), bytes);
}

function inflate(bytes: Uint8Array): Promise<Uint8Array> {
  return passThrough(new DecompressionStream('deflate-raw'), bytes);
}

async function passThrough(
  { writable, readable }: CompressionStream,
  bytes: Uint8Array,
): Promise<Uint8Array> {
  const writer = writable.getWriter();
  const [result] = await Promise.all([
    new Response(readable).arrayBuffer(),
    writer.write(bytes),
    writer.close(),
  ]);
  return new Uint8Array(result);
}

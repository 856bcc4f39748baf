/** Moves replays to and from their rows. They travel in hex, since D1 sends a blob as a list of numbers. */

import { hashText, makeHex } from '../../src/protocol/tickets.ts';
import { type Log, packLog, unpackLog } from './packing.ts';
import type { Values } from './parameters.ts';

/** An export writes a row on one line, in hex, and D1 takes back no statement over 100 kB. */
const PART_BYTES = 40_000;

/** The whole replay of a row of `wins` named `win`, for `parseReplay`. */
export const REPLAY = `hex(win.replay) || (
  SELECT ifnull(group_concat(hex(bytes), '' ORDER BY part), '') FROM replay_parts WHERE seed = win.seed
)`;

export function parseReplay(hex: string): ReturnType<typeof unpackLog> {
  const bytes = new Uint8Array(hex.length / 2);
  return unpackLog(bytes.map((_, at) => Number.parseInt(hex.slice(2 * at, 2 * at + 2), 16)));
}

/** In hex, a row's worth each. */
export async function packInParts(log: Log): Promise<string[]> {
  const packed = await packLog(log);
  return Array.from({ length: Math.ceil(packed.length / PART_BYTES) }, (_, part) =>
    makeHex(packed.subarray(part * PART_BYTES, (part + 1) * PART_BYTES)),
  );
}

/** Gives `@replay` for the row of the win `@winId`, and the statements that store any rest. */
export async function makeReplay(log: Log): Promise<{ writes: string[]; values: Values }> {
  const parts = await packInParts(log);
  const values: Values = { replay: parts[0] as string };
  const writes: string[] = [];
  for (let part = 1; part < parts.length; part++) {
    values[`replay${part}`] = parts[part] as string;
    writes.push(`INSERT INTO replay_parts VALUES (@winId, ${part}, unhex(@replay${part}))`);
  }
  return { writes, values };
}

/** Lets the operator see what others may not of one win. `passKey` is one of the settings. */
export function passOf(passKey: string, winId: string): Promise<string> {
  return hashText(`replay-pass:${winId}:${passKey}`);
}

// The file that carries a player to another device. docs/formats.md describes it.

import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import * as v from 'valibot';
import { isGameId } from '../../engine/games.ts';
import { checksumOf, composed } from './checksum.ts';
import { FlatRecordsSchema } from './flat-records.ts';
import { makeJsonText } from './json-text.ts';

const FORMAT = 'solitaire-th';
const VERSION = 1;
export const MAX_FILE_MB = 64;
const MAX_FILE_BYTES = MAX_FILE_MB * 1_000_000;

const OPENING = `{"format":"${FORMAT}"`;
const FORMAT_FIELD = new RegExp(`"format"\\s*:\\s*"${FORMAT}"`);
const CHECKSUM_FIELD = /"checksum"\s*:\s*"\w*"\s*[,}]/;
/** The records go four levels down. Only a file that is not ours goes further. */
const DEEPEST = 8;

export type FileProblem =
  | 'empty'
  | 'too-large'
  | 'unreadable'
  | 'foreign'
  | 'newer'
  | 'cut'
  | 'encoding'
  | 'altered'
  | 'damaged';

const ContentsSchema = v.object({
  ...FlatRecordsSchema.entries,
  /** Only those that differ from their defaults. `play` knows which are settings at all. */
  settings: v.record(v.string(), v.unknown()),
});
export type FileContents = v.InferOutput<typeof ContentsSchema>;

const HeadSchema = v.object({
  format: v.picklist([FORMAT]),
  version: v.optional(v.unknown()),
  data: v.optional(v.unknown()),
  checksum: v.optional(v.unknown()),
});

/** A copy in which `change` has been offered the value of each field. */
function mapFields(
  value: unknown,
  change: (field: string, value: unknown) => unknown,
  depth = 0,
): unknown {
  if (typeof value !== 'object' || value === null || depth > DEEPEST) return value;
  if (Array.isArray(value)) return value.map((each) => mapFields(each, change, depth + 1));
  const fields = Object.entries(value).map(([field, each]) => [
    field,
    change(field, mapFields(each, change, depth + 1)),
  ]);
  return Object.fromEntries(fields);
}

/** As a list, a game's actions need no spaces and no long line. */
function asWritten(field: string, value: unknown): unknown {
  return field === 'actions' && typeof value === 'string' ? value.split(' ') : value;
}

function asStored(field: string, value: unknown): unknown {
  if (field === 'actions' && Array.isArray(value)) return value.join(' ');
  return typeof value === 'string' ? composed(value) : value;
}

/** Leaves out each record that would have the file refused, and counts them. */
export function soundContents(contents: FileContents): { sound: FileContents; damaged: number } {
  const { wins, deals } = ContentsSchema.entries;
  const sound = {
    ...contents,
    wins: contents.wins.filter((win) => v.is(wins.item, win)),
    deals: contents.deals.filter((deal) => v.is(deals.item, deal)),
  };
  const count = (each: FileContents): number => each.wins.length + each.deals.length;
  return { sound, damaged: count(contents) - count(sound) };
}

/** Null if it would be too large to open again. */
export function makeFile(contents: FileContents, savedAt: number): string | null {
  const data = mapFields(contents, asWritten);
  const checksum = checksumOf(data);
  const text = makeJsonText({ format: FORMAT, version: VERSION, savedAt, data, checksum });
  return text.length > MAX_FILE_BYTES ? null : text;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Why a text does not name our format. */
function diagnoseUnnamed(text: string): FileProblem {
  if (text.trim() === '') return 'empty';
  if (OPENING.startsWith(text.trim())) return 'cut';
  // UTF-16 with no byte order mark, or UTF-32.
  const isSpacedOut = new RegExp([...`"${FORMAT}"`].join('\\0+')).test(text);
  return isSpacedOut ? 'encoding' : 'foreign';
}

function hasUnknownGame(data: unknown): boolean {
  let isFound = false;
  mapFields(data, (field, value) => {
    isFound ||= field === 'game' && typeof value === 'string' && !isGameId(value);
  });
  return isFound;
}

function parseText(text: string): FileContents | FileProblem {
  // Before parsing, since megabytes of somebody else's JSON could exhaust a phone.
  if (!FORMAT_FIELD.test(text)) return diagnoseUnnamed(text);
  const json = parseJson(text);
  if (json === undefined) return CHECKSUM_FIELD.test(text) ? 'altered' : 'cut';
  if (!v.is(HeadSchema, json)) return 'foreign';
  const { version, data, checksum } = json;
  if (typeof version === 'number' && version > VERSION) return 'newer';
  try {
    if (version !== VERSION) return 'damaged';
    // Decoding puts this character in place of bytes that are not UTF-8.
    if (checksum !== checksumOf(data)) return text.includes('\uFFFD') ? 'encoding' : 'damaged';
    if (hasUnknownGame(data)) return 'newer';
    return v.parse(ContentsSchema, mapFields(data, asStored), { abortEarly: true });
  } catch {
    // A record is not what it should be, or the data is missing or nested beyond the stack.
    return 'damaged';
  }
}

export async function parseFile(file: Blob): Promise<FileContents | FileProblem> {
  if (file.size > MAX_FILE_BYTES) return 'too-large';
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return 'unreadable';
  return parseText(legacyHookDecode(new Uint8Array(bytes)));
}

// The file that carries a player to another device. docs/formats.md describes it.

import { playerIdOf } from '../../protocol/players.ts';
import * as v from '../../protocol/schema.ts';
import { type Belongings, BelongingsSchema } from './belongings.ts';
import { checksumOf, composed, decodeText, makeJsonText, stripAdded } from './json-text.ts';

const FORMAT = 'solitaire-th';
const VERSION = 1;
export const MAX_FILE_MB = 64;
const MAX_FILE_BYTES = MAX_FILE_MB * 1_000_000;

const OPENING = `{"format":"${FORMAT}"`;
const ENDING = /"checksum":"\w*",?}/;
/** The records go four levels down. Only a file that is not ours goes further. */
const DEEPEST = 8;

export type FileProblem =
  'empty' | 'too-large' | 'unreadable' | 'foreign' | 'newer' | 'cut' | 'damaged';

const HeadSchema = v.object({
  format: v.oneOf([FORMAT]),
  version: v.unknown,
  data: v.unknown,
  checksum: v.unknown,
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

/** Null if it would be too large to open again. */
export function makeFile(belongings: Belongings, savedAt: number): string | null {
  const data = mapFields(belongings, asWritten);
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

/** A file that travelled in the body of a message can come with a greeting and a signature. */
function withoutSurroundings(bare: string): string {
  const [start, ending] = [bare.indexOf(OPENING), ENDING.exec(bare)];
  return start >= 0 && ending ? bare.slice(start, ending.index + ending[0].length) : bare;
}

/** What is wrong with a text that is not JSON, even without its white space. */
function diagnose(bare: string): FileProblem {
  if (bare === '') return 'empty';
  if (OPENING.startsWith(bare)) return 'cut';
  if (!bare.includes(OPENING.slice(1))) return 'foreign';
  return ENDING.test(bare) ? 'damaged' : 'cut';
}

function parseText(text: string): Belongings | FileProblem {
  // As it stands first, since a program that wrote it again may have put real spaces in a name.
  const json = parseJson(text) ?? parseJson(withoutSurroundings(stripAdded(text)));
  if (json === undefined) return diagnose(stripAdded(text));
  if (!v.is(HeadSchema, json)) return 'foreign';
  const { version, data, checksum } = json;
  if (typeof version === 'number' && version > VERSION) return 'newer';
  try {
    if (version !== VERSION || checksum !== checksumOf(data)) return 'damaged';
    return v.parse(BelongingsSchema, mapFields(data, asStored));
  } catch {
    // A record is not what it should be, or the data is missing or nested beyond the stack.
    return 'damaged';
  }
}

/** The server would never echo an id that is not its key's, and the wins would wait for ever. */
async function hasTrueIds({ player, keys, wins }: Belongings): Promise<boolean> {
  // A page that came by plain HTTP cannot hash.
  if (!crypto.subtle) return true;
  const owners = [player, ...keys, ...wins.map((win) => win.player)];
  const pairs = new Map(owners.map((owner) => [`${owner?.key} ${owner?.id}`, owner]));
  for (const owner of pairs.values()) {
    if (owner?.key && owner.id !== (await playerIdOf(owner.key))) return false;
  }
  return true;
}

export async function parseFile(file: Blob): Promise<Belongings | FileProblem> {
  if (file.size > MAX_FILE_BYTES) return 'too-large';
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return 'unreadable';
  const parsed = parseText(decodeText(new Uint8Array(bytes)));
  return typeof parsed === 'string' || (await hasTrueIds(parsed)) ? parsed : 'damaged';
}

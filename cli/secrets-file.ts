// The file that keeps the secrets of tickets, in a data folder or beside a deployment.
import { randomBytes } from 'node:crypto';
import {
  existsSync,
  lstatSync,
  readFileSync,
  realpathSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { MIN_SECRET_LENGTH, parseSecrets } from '../worker/secrets.ts';
import { Failure, reasonFor } from './failure.ts';

export const SECRETS_FILE = 'ticket-secrets';
const SECRET_BYTES = 32;

export function makeSecret(): string {
  return randomBytes(SECRET_BYTES).toString('hex');
}

/**
 * Gives the folder's sound secrets, one a line, after adding one if there is none or if `addsOne`.
 * Nothing in the file is dropped or replaced: tickets depend on it.
 */
export function prepareSecrets(folder: string, addsOne = false): string {
  const file = join(folder, SECRETS_FILE);
  const before = read(file);
  const { sound, short } = parseSecrets(String(before ?? ''));
  if (before && !String(before).trim() && !addsOne) {
    throw new Failure(`${file} is empty. Put its secrets back, or delete it if they are lost.`);
  }

  if (addsOne || sound.length === 0) {
    const added = makeSecret();
    write(file, Buffer.concat([Buffer.from(`${added}\n`), before ?? Buffer.of()]));
    sound.unshift(added);
    if (before && !addsOne) {
      warn(
        `${file} had no secret of ${MIN_SECRET_LENGTH} characters or more. A new one is now its ` +
          'first line, and signs every new ticket. Back the file up again.',
      );
    }
  }
  if (short.length > 0) {
    const count = short.length === 1 ? 'a secret' : `${short.length} secrets`;
    warn(
      `${file} has ${count} under ${MIN_SECRET_LENGTH} characters. A short secret could be ` +
        'guessed, so it is ignored and its tickets are refused. Delete it.',
    );
  }
  return sound.join('\n');
}

function warn(message: string): void {
  console.error(`Warning: ${message}`);
}

function read(file: string): Buffer | undefined {
  try {
    // A link that leads nowhere, as to a disk that is not mounted, must not pass for no file.
    return lstatSync(file, { throwIfNoEntry: false }) ? readFileSync(file) : undefined;
  } catch (error) {
    throw new Failure(`Cannot read ${file}: ${reasonFor(error)}.`);
  }
}

/** Whole or not at all, and through a link if the file is one. */
function write(file: string, content: string | Buffer): void {
  try {
    const target = existsSync(file) ? realpathSync(file) : file;
    writeFileSync(`${target}.new`, content, { mode: 0o600, flush: true });
    renameSync(`${target}.new`, target);
  } catch (error) {
    throw new Failure(`Cannot write ${file}: ${reasonFor(error)}.`);
  }
}

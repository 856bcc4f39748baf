// The files that keep the secrets of tickets, in a data folder or beside a deployment.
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
import { canSign, listSecrets, MIN_SIGNING_LENGTH, parseRetired } from '../worker/secrets.ts';
import { Failure, reasonFor } from './failure.ts';

export const SECRETS_FILE = 'ticket-secrets';
export const RETIRED_FILE = 'retired-secrets';
const SECRET_BYTES = 32;

export function makeSecret(): string {
  return randomBytes(SECRET_BYTES).toString('hex');
}

/**
 * Gives the folder's secrets, one a line and without comments, after adding one if none can sign
 * or if `addsOne`. A secret is never dropped or replaced: tickets depend on it.
 */
export function prepareSecrets(folder: string, addsOne = false): string {
  const file = join(folder, SECRETS_FILE);
  const before = read(file);
  const listed = listSecrets(String(before ?? ''));
  if (before && !String(before).trim() && !addsOne) {
    throw new Failure(`${file} is empty. Put its secrets back, or delete it if they are lost.`);
  }

  if (addsOne || !listed.some(canSign)) {
    write(file, Buffer.concat([Buffer.from(`${makeSecret()}\n`), before ?? Buffer.of()]));
    if (before && !addsOne) {
      warn(
        `${file} had no secret of ${MIN_SIGNING_LENGTH} characters or more. A new one is now its ` +
          'first line, and signs every new ticket. Back the file up again.',
      );
    }
  }
  const short = listed.filter((secret) => !canSign(secret)).length;
  if (short > 0) {
    warn(
      `${file} has ${short === 1 ? 'a secret' : `${short} secrets`} under ${MIN_SIGNING_LENGTH} ` +
        'characters. A short secret signs nothing, but its tickets are honoured, and it could be ' +
        'guessed. Delete it once waiting wins have had time to arrive.',
    );
  }
  return listSecrets(String(read(file))).join('\n');
}

/** The secret in a file that has only one, which is made if need be. */
export function keepSecret(file: string): string {
  if (!canSign(String(read(file) ?? '').trim())) write(file, `${makeSecret()}\n`);
  return String(read(file)).trim();
}

/**
 * Earlier releases signed with the file's first word, even if it began a comment. The first time
 * that this one meets a site, it notes those words. Gives the value for RETIRED_TICKET_SECRETS.
 */
export function retireComments(folder: string, hasIssuedTickets: boolean): string {
  const file = join(folder, RETIRED_FILE);
  const secretsFile = join(folder, SECRETS_FILE);
  if (!existsSync(file)) {
    // A comment that is further down now may once have been on top.
    const comments = String(read(secretsFile) ?? '').match(/(?<=^[^\S\n]*)#[^\s,]*/gm);
    const words = hasIssuedTickets ? [...new Set(comments)] : [];
    write(file, words.length > 0 ? `${new Date().toISOString()} ${words.join(' ')}\n` : '');
  }

  const text = String(read(file));
  const { words, retiredAt, endsAt } = parseRetired(text, Date.now());
  if (words.length === 0) return '';
  warn(
    `An earlier release may have signed tickets with the "#" of a comment in ${secretsFile}. ` +
      `Those issued before ${new Date(retiredAt).toISOString()} are honoured until ` +
      `${new Date(endsAt).toISOString().slice(0, 10)}, so that waiting wins can arrive.`,
  );
  return text.trim();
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

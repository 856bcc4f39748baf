import { randomBytes } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure, reasonFor } from './failure.ts';

const SECRET_BYTES = 32;

export interface DataFolder {
  databaseDir: string;
  /** The value for the Worker's TICKET_SECRETS. */
  secrets: string;
}

/** Makes the folder and its secret if need be. A secret is never replaced: tickets depend on it. */
export function openDataFolder(path: string): DataFolder {
  const secretsFile = join(path, 'ticket-secrets');
  let secrets: string;
  try {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
    if (!existsSync(secretsFile)) {
      const secret = randomBytes(SECRET_BYTES).toString('hex');
      writeFileSync(secretsFile, `${secret}\n`, { flag: 'wx', mode: 0o600 });
    }
    secrets = readFileSync(secretsFile, 'utf8').trim();
  } catch (error) {
    throw new Failure(`Cannot keep data in ${path}: ${reasonFor(error)}.`);
  }
  if (!secrets)
    throw new Failure(`${secretsFile} is empty. Restore it, or delete it for a new one.`);
  return { databaseDir: resolve(path, 'd1'), secrets };
}

import { randomBytes } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure, reasonFor } from './failure.ts';

const SECRET_BYTES = 32;

export function makeDataFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw new Failure(`Cannot keep data in ${path}: ${reasonFor(error)}.`);
  }
}

/**
 * Makes the folder's secret if need be, and gives the value for the Worker's TICKET_SECRETS.
 * A secret is never replaced: tickets depend on it.
 */
export function openDataFolder(path: string): string {
  const secretsFile = join(path, 'ticket-secrets');
  let secrets: string;
  try {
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
  return secrets;
}

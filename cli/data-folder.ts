import { accessSync, constants, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { SecretBindings } from '../worker/secrets.ts';
import { hasDatabase, unfinishedFile } from './database-file.ts';
import { Failure, reasonFor } from './failure.ts';
import { prepareSecrets, SECRETS_FILE } from './secrets-file.ts';

/** Marks a folder that has been served. Secrets do not: they may be put there for a first start. */
export const SERVED_FILE = 'served';

export function makeDataFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw new Failure(`Cannot keep data in ${path}: ${reasonFor(error)}.`);
  }
}

/** The Worker's secrets for a data folder. Only a new site gets its first one unasked. */
export function openSecrets(dataDir: string, addsOne = false): SecretBindings {
  const file = join(dataDir, SECRETS_FILE);
  const isNew = !hasDatabase(dataDir);
  if (!isNew && !existsSync(file) && !addsOne) {
    throw new Failure(
      `${file} is missing, though the folder has a database. Without it, wins that are waiting on ` +
        "players' devices are refused. Put it back, or if it is lost, serve once with --new-secret.",
    );
  }
  const marker = join(dataDir, SERVED_FILE);
  const wasServed = existsSync(marker);
  if (isNew && wasServed && !existsSync(unfinishedFile(dataDir))) {
    console.error(
      `Warning: ${dataDir} has lost its database, so the site starts with empty tables.`,
    );
  }
  const secrets = prepareSecrets(dataDir, addsOne);
  if (!wasServed) writeFileSync(marker, '');
  return { TICKET_SECRETS: secrets };
}

import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { SecretBindings } from '../worker/secrets.ts';
import { hasDatabase, unfinishedFile } from './database-file.ts';
import { Failure, reasonFor } from './failure.ts';
import { prepareSecrets, RETIRED_FILE, retireComments, SECRETS_FILE } from './secrets-file.ts';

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
  // Every start leaves this file, whereas the secrets may have been put there for a first one.
  if (isNew && existsSync(join(dataDir, RETIRED_FILE)) && !existsSync(unfinishedFile(dataDir))) {
    console.error(
      `Warning: ${dataDir} has lost its database, so the site starts with empty tables.`,
    );
  }
  return {
    TICKET_SECRETS: prepareSecrets(dataDir, addsOne),
    RETIRED_TICKET_SECRETS: retireComments(dataDir, !isNew),
  };
}

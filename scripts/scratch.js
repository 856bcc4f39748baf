import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Gives `use` a folder that only this user can read, and deletes it as soon as `use` returns.
 * @template T
 * @param {(folder: string) => T} use
 */
export function withScratch(use) {
  const folder = mkdtempSync(join(tmpdir(), 'solitaire-th-'));
  try {
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

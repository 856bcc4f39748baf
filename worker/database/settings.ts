/** What the operator has set. It lives in the database, so a change needs no deploy. */

import type { Floors } from '../doubt/play.ts';

export interface Settings {
  floors: Floors;
  /** Offensive words besides those of the lists, as `nameKey` gives them. */
  words: string[];
}

export const READ_SETTINGS = `SELECT name, value FROM settings WHERE name IN ('floors', 'words')`;

/** Takes the `@name` of an object, and a `@patch` for it in which null deletes a key. */
export const PATCH_SETTING = `
  INSERT INTO settings (name, value) VALUES (@name, json_patch('{}', @patch))
  ON CONFLICT DO UPDATE SET value = json_patch(value, @patch)`;

/** SQL for a setting that is an instant, or 0. */
export function instantSetting(name: string): string {
  return `ifnull((SELECT CAST(value AS INTEGER) FROM settings WHERE name = '${name}'), 0)`;
}

/** Weeks and days that had ended by this instant have no tables. */
export const PRUNED_BEFORE = instantSetting('prunedBefore');

/** A secret that the migration made, which only those who can read the database know. */
export const PASS_KEY = `(SELECT value ->> '$' FROM settings WHERE name = 'passKey')`;

export function parseSettings(rows: Record<string, unknown>[]): Settings {
  const read = (name: string): object =>
    JSON.parse(String(rows.find((row) => row.name === name)?.value ?? '{}'));
  return { floors: read('floors'), words: Object.keys(read('words')) };
}

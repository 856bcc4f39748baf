import { readLocal } from '../storage/local.ts';

/** Whether this browser has never opened a game or changed a setting. */
export function isNewcomer(): boolean {
  return !readLocal('recent') && !readLocal('settings');
}

import { parseSettings, type SettingValues } from '../preferences/settings.ts';

export interface SettingsMerge {
  taken: Partial<SettingValues>;
  /** How many were chosen differently on both sides, and stay as they are here. */
  kept: number;
}

/** Those that differ from their defaults. */
export function chosenSettings(values: SettingValues): Partial<SettingValues> {
  const defaults: Record<string, unknown> = parseSettings({});
  const chosen = Object.entries(values).filter(([name, value]) => value !== defaults[name]);
  return Object.fromEntries(chosen);
}

/**
 * A file's choice is taken unless this device's player has made one of their own. Turning back one
 * that was `takenBefore` is such a choice.
 */
export function mergeSettings(
  own: SettingValues,
  file: Record<string, unknown>,
  takenBefore: object = {},
): SettingsMerge {
  const now: Record<string, unknown> = own;
  const chosen = { ...takenBefore, ...chosenSettings(own) };
  const differing = Object.entries(chosenSettings(parseSettings(file))).filter(
    ([name, value]) => now[name] !== value,
  );
  const taken = differing.filter(([name]) => !(name in chosen));
  return { taken: Object.fromEntries(taken), kept: differing.length - taken.length };
}

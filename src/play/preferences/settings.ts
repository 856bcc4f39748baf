import { signal } from '@preact/signals';
import { LANGUAGES } from '../../protocol/languages.ts';
import { readLocal, writeLocal } from '../../storage/local.ts';

export const CHOICES = {
  language: ['auto', ...LANGUAGES.map(({ tag }) => tag)],
  theme: ['auto', 'light', 'dark'],
  back: ['lacquer', 'indigo', 'jade', 'elephant', 'porcelain'],
  table: ['felt', 'silk', 'teak', 'river', 'contrast'],
  /** Which winnable deals are dealt, while `winnableOnly` is on. */
  wantedDeals: ['winnable', 'easy', 'hard'],
} as const;

const SWITCHES = {
  largePrint: false,
  fourColours: false,
  leftHanded: false,
  stockOnTop: false,
  sound: false,
  vibration: true,
  tapToChoose: false,
  letterKeys: true,
  hideClock: false,
  autoHome: false,
  winnableOnly: true,
  relaxed: false,
  relaxedClock: false,
  showMoves: false,
  showScore: true,
};

type Choice = keyof typeof CHOICES;
export type Switch = keyof typeof SWITCHES;
export type SettingValues = Record<Switch, boolean> & {
  [K in Choice]: (typeof CHOICES)[K][number];
};

export type WantedDeals = SettingValues['wantedDeals'];

const ITEM = 'settings';
const STAND_IN_ITEM = 'stand-in-language';

const readStored = (): Record<string, unknown> => ({ ...(readLocal(ITEM) as object) });

/** Whatever is missing, or is not one of a setting's values, gets the default. */
export function parseSettings(stored: Record<string, unknown>): SettingValues {
  const switches = Object.entries(SWITCHES).map(([name, usual]) => [
    name,
    typeof stored[name] === 'boolean' ? stored[name] : usual,
  ]);
  const choices = Object.entries(CHOICES).map(([name, options]) => [
    name,
    options.find((option) => option === stored[name]) ?? options[0],
  ]);
  return Object.fromEntries([...switches, ...choices]);
}

/** Kept in localStorage, so that the first paint already has the right theme. */
export class Settings {
  readonly current = signal(parseSettings(readStored()));

  /** Null if any deal will do. */
  get wantedDeals(): WantedDeals | null {
    const { winnableOnly, wantedDeals } = this.current.value;
    return winnableOnly ? wantedDeals : null;
  }

  /** The tag of the language that goes on being spoken while the chosen one cannot be fetched. */
  get standInLanguage(): unknown {
    return readLocal(STAND_IN_ITEM);
  }

  set standInLanguage(tag: unknown) {
    writeLocal(STAND_IN_ITEM, tag);
  }

  change(change: Partial<SettingValues>): void {
    this.current.value = { ...this.current.peek(), ...change };
    writeLocal(ITEM, { ...readStored(), ...this.current.peek() });
  }

  /** Takes up what another tab has changed. */
  reload(): void {
    const stored = parseSettings(readStored());
    if (JSON.stringify(stored) !== JSON.stringify(this.current.peek())) this.current.value = stored;
  }
}

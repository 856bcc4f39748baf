import { signal } from '@preact/signals';

export const CHOICES = {
  language: ['auto', 'en', 'th'],
  theme: ['auto', 'light', 'dark'],
  back: ['lacquer', 'indigo', 'jade'],
} as const;

const SWITCHES = {
  fourColours: false,
  leftHanded: false,
  sound: false,
  vibration: true,
  tapToChoose: false,
  letterKeys: true,
  hideClock: false,
  autoHome: false,
  winnableOnly: false,
};

export type Choice = keyof typeof CHOICES;
export type Switch = keyof typeof SWITCHES;
export type Settings = Record<Switch, boolean> & { [K in Choice]: (typeof CHOICES)[K][number] };

/** In localStorage, which answers at once, so the first paint already has the right theme. */
const KEY = 'solitaire-th:settings';

function readStored(): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? '{}') };
  } catch {
    return {};
  }
}

function load(): Settings {
  const stored = readStored();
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

export const settings = signal(load());

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...readStored(), ...settings.value }));
  } catch {
    // Storage is refused: the setting holds until the page closes.
  }
}

addEventListener('storage', (event) => {
  if (event.key === KEY) settings.value = load();
});

import { effect, signal } from '@preact/signals';
import { settings } from '../../play/settings.ts';
import { atTable } from './en.ts';

type TableStrings = typeof atTable;

/** To add a language: write its file, list it here, and add its code to `CHOICES.language`. */
const LANGUAGES: Record<string, () => Promise<TableStrings>> = {
  en: async () => atTable,
  th: async () => (await import('./th.ts')).th,
};

/** The current language, as far as the first script knows it. Later code uses `text.ts`. */
export const tableText = signal(atTable);

function wantedLanguage(): string {
  const { language } = settings.value;
  if (language !== 'auto') return language;
  const spoken = navigator.languages.map((tag) => tag.split('-')[0] as string);
  return spoken.find((code) => code in LANGUAGES) ?? 'en';
}

/** Follows the setting from now on. Resolves once the first language is in place. */
export function watchLanguage(): Promise<void> {
  return new Promise((resolve) => {
    effect(() => {
      const wanted = wantedLanguage();
      const use = (strings: TableStrings): void => {
        if (wanted !== wantedLanguage()) return;
        tableText.value = strings;
        document.documentElement.lang = strings.code;
      };
      // If the file cannot be fetched, the language in use stays.
      void LANGUAGES[wanted]?.()
        .then(use, () => {})
        .then(resolve);
    });
  });
}

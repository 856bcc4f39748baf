import { effect, signal } from '@preact/signals';
import { settings } from '../../play/settings.ts';
import { en, type Strings } from './en.ts';

/** To add a language: write its file, list it here, and add its code to `CHOICES.language`. */
const LANGUAGES: Record<string, () => Promise<Strings>> = {
  en: async () => en,
  th: async () => (await import('./th.ts')).th,
};

/** Every word that the app shows or says, in the current language. */
export const text = signal(en);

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
      const use = (strings: Strings): void => {
        if (wanted !== wantedLanguage()) return;
        text.value = strings;
        document.documentElement.lang = strings.code;
      };
      // If the file cannot be fetched, the language in use stays.
      void LANGUAGES[wanted]?.()
        .then(use, () => {})
        .then(resolve);
    });
  });
}

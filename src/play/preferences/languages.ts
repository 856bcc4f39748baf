/**
 * Every language, in the order of the chooser. Its words are in `ui/i18n/languages/<tag>.ts`.
 * English comes first, and stands in for any that cannot be had.
 */
export const LANGUAGES = [
  { tag: 'en', name: 'English', dir: 'ltr' },
  { tag: 'th', name: 'ไทย', dir: 'ltr' },
  { tag: 'de', name: 'Deutsch', dir: 'ltr' },
  { tag: 'ar', name: 'العربية', dir: 'rtl' },
] as const satisfies { tag: string; name: string; dir: 'ltr' | 'rtl' }[];

export type LanguageEntry = (typeof LANGUAGES)[number];

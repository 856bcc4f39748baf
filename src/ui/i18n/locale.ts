import { isFormOf } from './match.ts';

/** Some systems report tags such as `en-US@posix`, which make `Intl` throw. */
export function isLocale(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

/**
 * The browser's own form of a language, such as `en-GB`, so that dates and numbers look right.
 * Digits are always Latin, as on the cards and the clock. Months are always the Gregorian ones,
 * which Thai keeps under its own count of years.
 */
export function localeOf(tag: string, browserTags: readonly string[]): string {
  const regional = browserTags.find((each) => isLocale(each) && isFormOf(tag, each));
  const calendar = tag === 'th' ? 'buddhist' : 'gregory';
  return `${new Intl.Locale(regional ?? tag, { numberingSystem: 'latn', calendar })}`;
}

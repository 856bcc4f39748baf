import { computed } from '@preact/signals';
import { COUNTRIES, parseCountry } from '../../protocol/countries.ts';
import { text } from './text.ts';

/** The browser's own form of the app's language, such as `en-GB`, so that dates look right. */
const locale = computed(() => {
  const { code } = text.value;
  return navigator.languages.find((tag) => tag.split(/-/)[0] === code && isLocale(tag)) ?? code;
});

const regionNames = computed(() => new Intl.DisplayNames(locale.value, { type: 'region' }));

/** Some systems report tags such as `en-US@posix`, which make `Intl` throw. */
function isLocale(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

export function countryName(code: string): string {
  return (parseCountry(code) && regionNames.value.of(code)) || code;
}

export function flagOf(code: string): string {
  const REGIONAL_A = 0x1f1e6;
  return String.fromCodePoint(...[...code].map((letter) => REGIONAL_A + letter.charCodeAt(0) - 65));
}

export const countriesByName = computed(() => {
  const { compare } = new Intl.Collator(locale.value);
  const countries = [...COUNTRIES].map((code) => ({ code, name: countryName(code) }));
  return countries.sort((a, b) => compare(a.name, b.name));
});

/** The country that the browser's languages suggest: `en-GB` gives GB, and plain `th` TH. */
export function likelyCountry(): string {
  const regions = navigator.languages
    .filter(isLocale)
    .map((tag) => parseCountry(new Intl.Locale(tag).maximize().region ?? ''));
  return regions.find((region) => region !== null) ?? '';
}

export function formatNumber(number: number): string {
  return number.toLocaleString(locale.value);
}

export function formatDate(instantMs: number, options?: Intl.DateTimeFormatOptions): string {
  return new Date(instantMs).toLocaleDateString(locale.value, options ?? { dateStyle: 'medium' });
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** Such as "5 minutes ago". */
export function formatAge(instantMs: number): string {
  const ageMs = Math.max(0, Date.now() - instantMs);
  const [unit, unitMs] = UNITS.find(([, each]) => ageMs >= each) ?? ['second', 1000];
  return new Intl.RelativeTimeFormat(locale.value).format(-Math.floor(ageMs / unitMs), unit);
}

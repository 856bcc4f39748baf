import { useMemo } from 'preact/hooks';
import { COUNTRIES, parseCountry } from '../../protocol/countries.ts';
import { instantOf } from '../../protocol/periods.ts';
import { useServices } from '../services.ts';
import { isLocale } from './locale.ts';
import { firstWeekday } from './week.ts';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** Numbers, dates and countries in one locale. */
class Formats {
  private regionNames: Intl.DisplayNames | undefined;

  constructor(private readonly locale: string) {}

  number(number: number): string {
    return number.toLocaleString(this.locale);
  }

  percent(share: number): string {
    return share.toLocaleString(this.locale, { style: 'percent' });
  }

  date(instantMs: number, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
    return new Date(instantMs).toLocaleDateString(this.locale, options);
  }

  /** A day's number, which is the same date everywhere. */
  day(day: number, options: Intl.DateTimeFormatOptions): string {
    return this.date(instantOf(day), { ...options, timeZone: 'UTC' });
  }

  instant(instantMs: number, options: Intl.DateTimeFormatOptions): string {
    return new Date(instantMs).toLocaleString(this.locale, options);
  }

  /** From 1 for Monday to 7 for Sunday. */
  firstWeekday(): number {
    return firstWeekday(this.locale);
  }

  /** Such as "5 minutes ago". */
  age(instantMs: number): string {
    const ageMs = Math.max(0, Date.now() - instantMs);
    const [unit, unitMs] = UNITS.find(([, each]) => ageMs >= each) ?? ['second', 1000];
    return new Intl.RelativeTimeFormat(this.locale).format(-Math.floor(ageMs / unitMs), unit);
  }

  country(code: string): string {
    this.regionNames ??= new Intl.DisplayNames(this.locale, { type: 'region' });
    return (parseCountry(code) && this.regionNames.of(code)) || code;
  }

  countriesByName(): { code: string; name: string }[] {
    const { compare } = new Intl.Collator(this.locale);
    const countries = COUNTRIES.map((code) => ({ code, name: this.country(code) }));
    return countries.sort((a, b) => compare(a.name, b.name));
  }
}

export function useFormats(): Formats {
  const locale = useServices().language.locale.value;
  return useMemo(() => new Formats(locale), [locale]);
}

export function flagOf(code: string): string {
  const REGIONAL_A = 0x1f1e6;
  return String.fromCodePoint(...[...code].map((letter) => REGIONAL_A + letter.charCodeAt(0) - 65));
}

/** The country that the browser's languages suggest: `en-GB` gives GB, and plain `th` TH. */
export function likelyCountry(): string {
  const regions = navigator.languages
    .filter(isLocale)
    .map((tag) => parseCountry(new Intl.Locale(tag).maximize().region ?? ''));
  return regions.find((region) => region !== null) ?? '';
}

import { computed, signal } from '@preact/signals';
import type { Settings } from '../../play/preferences/settings.ts';
import type { ChunkLoader } from '../lazy/loader.ts';
import { type CoreStrings, coreStrings } from './en/core.ts';

/**
 * Each language's chunks: the core strings, then the lazy ones. To add a language, write its files,
 * list it here, and add its code to `CHOICES.language`.
 */
const TRANSLATIONS: Record<string, [chunk: string, load: () => Promise<{ strings: object }>][]> = {
  th: [
    ['th-core', () => import('./th/th-core.ts')],
    ['th-lazy', () => import('./th/th-lazy.ts')],
  ],
};

/** Some systems report tags such as `en-US@posix`, which make `Intl` throw. */
export function isLocale(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

const codeOf = (tag: string): string => tag.split('-')[0] as string;

export class Language {
  /** A translation's lazy strings join these. */
  readonly strings = signal<CoreStrings>(coreStrings);
  /** The browser's own form of the language, such as `en-GB`, so that dates look right. */
  readonly locale = computed(() => {
    const { code } = this.strings.value;
    return navigator.languages.find((tag) => codeOf(tag) === code && isLocale(tag)) ?? code;
  });
  private readonly wanted = computed(() => {
    const { language } = this.settings.current.value;
    if (language !== 'auto') return language;
    const isKnown = (code: string): boolean => code === coreStrings.code || code in TRANSLATIONS;
    return navigator.languages.map(codeOf).find(isKnown) ?? coreStrings.code;
  });
  private wantsLazyStrings = false;
  private latestUpdate = 0;

  constructor(
    private readonly settings: Settings,
    private readonly loader: ChunkLoader,
  ) {}

  /** Follows the setting from now on. Resolves once the first language is in place, or has failed. */
  watch(): Promise<void> {
    return new Promise((resolve) => this.wanted.subscribe(() => void this.update().then(resolve)));
  }

  addLazyStrings(): Promise<void> {
    this.wantsLazyStrings = true;
    return this.update();
  }

  /** While a translation cannot be fetched, the words in use stay, and it is tried in the background. */
  private async update(): Promise<void> {
    const thisUpdate = ++this.latestUpdate;
    const code = this.wanted.peek();
    const parts = TRANSLATIONS[code]?.slice(0, this.wantsLazyStrings ? 2 : 1) ?? [];
    const fetched = await Promise.all(parts.map(([chunk]) => this.loader.tryFetch(chunk)));
    if (fetched.includes(false)) {
      void Promise.all(parts.map(([chunk]) => this.loader.fetch(chunk))).then(() => this.update());
      return;
    }
    const loaded = await Promise.all(parts.map(([, load]) => load())).catch(() => null);
    if (!loaded || thisUpdate !== this.latestUpdate) return;
    const translated = loaded.map(({ strings }) => strings);
    this.strings.value = parts.length > 0 ? Object.assign({}, ...translated) : coreStrings;
    document.documentElement.lang = code;
  }
}

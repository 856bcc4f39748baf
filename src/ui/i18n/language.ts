import { batch, computed, type Signal, signal } from '@preact/signals';
import type { Settings } from '../../play/preferences/settings.ts';
import { LANGUAGES, type LanguageEntry } from '../../protocol/languages.ts';
import type { Loader } from '../loading/loader.ts';
import { grammarOf } from './grammar.ts';
import { localeOf } from './locale.ts';
import { matchLanguage } from './match.ts';
import type { MakePart, Part, Strings } from './strings.ts';

interface Needs {
  settings: Settings;
  loader: Loader;
  importWords(tag: string, part: Part): Promise<MakePart>;
}

/** The words in use, which follow the setting as far as the network allows. */
export class Language {
  /** They hold the parts that have been loaded. */
  readonly strings = signal({}) as Signal<Strings>;
  readonly inUse = signal(matchLanguage(LANGUAGES, this.needs.settings.standInLanguage, []));
  readonly locale = computed(() => localeOf(this.inUse.value.tag, navigator.languages));
  readonly wanted = computed(() =>
    matchLanguage(LANGUAGES, this.needs.settings.current.value.language, navigator.languages),
  );
  private readonly unfetched = signal<LanguageEntry | null>(null);
  private readonly parts = new Set<Part>();
  private spoken: MakePart[] = [];
  private isRetrying = false;

  constructor(private readonly needs: Needs) {}

  /** The wanted language could not be fetched, and is tried again in the background. */
  get isWaiting(): boolean {
    return this.unfetched.value === this.wanted.value;
  }

  /** Follows the setting from now on. */
  watch(): void {
    this.wanted.subscribe(() => void this.needs.loader.want(() => this.update()));
  }

  /** Adds a part to the words. Rejects if it cannot be had in any language. */
  load(part: Part): Promise<void> {
    this.parts.add(part);
    return this.update();
  }

  /** Takes the wanted language, or failing that keeps the one in use, or failing that English. */
  private async update(): Promise<void> {
    const { settings, importWords } = this.needs;
    const wanted = this.wanted.peek();
    const parts = [...this.parts];
    for (const language of new Set([wanted, this.inUse.peek(), LANGUAGES[0]])) {
      const coming = parts.map((part) => importWords(language.tag, part));
      const words = await Promise.all(coming).catch(() => null);
      const isOvertaken = wanted !== this.wanted.peek() || parts.length < this.parts.size;
      if (isOvertaken) return this.update();
      if (!words) continue;
      const isStandIn = language !== wanted;
      this.speak(language, words);
      this.unfetched.value = isStandIn ? wanted : null;
      settings.standInLanguage = isStandIn ? language.tag : null;
      if (isStandIn) void this.retry();
      return;
    }
    throw new Error('No language could be fetched');
  }

  private async retry(): Promise<void> {
    if (this.isRetrying) return;
    this.isRetrying = true;
    await this.needs.loader.want(async () => {
      await this.update();
      if (this.isWaiting) throw new Error('The wanted language could not be fetched');
    });
    this.isRetrying = false;
  }

  private speak(language: LanguageEntry, words: MakePart[]): void {
    // New strings redraw the screen and lay the board out afresh.
    if (words.every((part) => this.spoken.includes(part))) return;
    this.spoken = words;
    Object.assign(document.documentElement, { lang: language.tag, dir: language.dir });
    const grammar = grammarOf(language.tag, () => this.locale.peek());
    batch(() => {
      this.inUse.value = language;
      this.strings.value = Object.assign({}, ...words.map((part) => part(grammar)));
    });
  }
}

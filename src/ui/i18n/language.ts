import { batch, computed, type Signal, signal } from '@preact/signals';
import { LANGUAGES, type LanguageEntry } from '../../play/preferences/languages.ts';
import type { Settings } from '../../play/preferences/settings.ts';
import { filesOf } from '../lazy/files.ts';
import type { ChunkLoader, Loadable } from '../lazy/loader.ts';
import { grammarOf } from './grammar.ts';
import { localeOf } from './locale.ts';
import { matchLanguage } from './match.ts';
import { type CoreStrings, joinParts, type MakePart, type Part } from './strings.ts';

/** As `scripts/split-languages.js` names them. */
const chunkOf = (tag: string, part: Part): string => `words-${tag}-${part}`;

/** The words in use, which follow the setting as far as the network allows. */
export class Language {
  /** Empty until `watch` resolves. The later parts join these. */
  readonly strings = signal({}) as Signal<CoreStrings>;
  readonly inUse = signal(matchLanguage(LANGUAGES, this.settings.standInLanguage, []));
  readonly locale = computed(() => localeOf(this.inUse.value.tag, navigator.languages));
  readonly wanted = computed(() =>
    matchLanguage(LANGUAGES, this.settings.current.value.language, navigator.languages),
  );
  private readonly unfetched = signal<LanguageEntry | null>(null);
  private readonly wantedParts = new Set<Part>(['core']);
  private readonly heldParts = signal<Part[]>([]);
  private latestUpdate = 0;

  constructor(
    private readonly settings: Settings,
    private readonly loader: ChunkLoader,
  ) {}

  /** The wanted language could not be fetched, and is tried again in the background. */
  get isWaiting(): boolean {
    return this.unfetched.value === this.wanted.value;
  }

  /** Follows the setting from now on. Resolves once there are words for a first deal. */
  watch(): Promise<void> {
    this.wanted.subscribe(() => void this.update());
    return this.held('core');
  }

  /** The words that a lazy chunk waits for. */
  part(part: Part): Loadable {
    const { wantedParts, heldParts, unfetched } = this;
    return {
      load: () => {
        const isNew = !wantedParts.has(part);
        // The pages show the menu's words too.
        wantedParts.add('menu').add(part);
        if (isNew) void this.update();
        return this.held(part);
      },
      get hasFailed() {
        return !!unfetched.value && !heldParts.value.includes(part) && wantedParts.has(part);
      },
    };
  }

  private held(part: Part): Promise<void> {
    return new Promise((resolve) =>
      this.heldParts.subscribe((parts) => parts.includes(part) && resolve()),
    );
  }

  /** Takes the wanted language, or failing that keeps the one in use, or failing that English. */
  private async update(): Promise<void> {
    const thisUpdate = ++this.latestUpdate;
    const wanted = this.wanted.peek();
    const parts = [...this.wantedParts];
    let isMet = false;
    for (const language of new Set([wanted, this.inUse.peek(), LANGUAGES[0]])) {
      const words = await Promise.all(parts.map((part) => this.load(language.tag, part)));
      // A later update may want more parts, but the board must not wait for those.
      if (wanted !== this.wanted.peek() || parts.length < this.heldParts.peek().length) return;
      if (words.includes(undefined)) continue;
      this.speak(language, parts, words as MakePart[]);
      isMet = language === wanted;
      break;
    }
    if (thisUpdate !== this.latestUpdate) return;
    this.unfetched.value = isMet ? null : wanted;
    this.settings.standInLanguage = isMet ? null : this.inUse.peek().tag;
    if (isMet) return;
    await Promise.all(parts.map((part) => this.loader.fetch(chunkOf(wanted.tag, part))));
    // Files that came and would not run are not tried for ever.
    const words = await Promise.all(parts.map((part) => this.load(wanted.tag, part)));
    if (thisUpdate === this.latestUpdate && !words.includes(undefined)) await this.update();
  }

  private async load(tag: string, part: Part): Promise<MakePart | undefined> {
    const chunk = chunkOf(tag, part);
    if (!(await this.loader.tryFetch(chunk))) return undefined;
    const address = import.meta.env.DEV ? `./languages/${tag}.ts` : `/assets/${filesOf(chunk)[0]}`;
    return (await import(/* @vite-ignore */ address).catch(() => null))?.[part];
  }

  private speak(language: LanguageEntry, parts: Part[], words: MakePart[]): void {
    Object.assign(document.documentElement, { lang: language.tag, dir: language.dir });
    batch(() => {
      this.inUse.value = language;
      this.strings.value = joinParts(
        words,
        grammarOf(() => this.locale.peek()),
      );
      this.heldParts.value = parts;
    });
  }
}

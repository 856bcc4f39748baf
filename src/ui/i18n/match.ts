import { LANGUAGES, type LanguageEntry } from '../../play/preferences/languages.ts';

/** Whether a browser's tag means that language, in its script: `zh-SG` is `zh-Hans`, and `zh-TW` is not. */
export function isFormOf(tag: string, browserTag: string): boolean {
  try {
    const ours = new Intl.Locale(tag).maximize();
    const theirs = new Intl.Locale(browserTag).maximize();
    return ours.language === theirs.language && ours.script === theirs.script;
  } catch {
    // Some systems report tags such as `en-US@posix`.
    return browserTag.startsWith(`${tag}-`);
  }
}

/** The language that the setting names, else the browser's first that is here, else English. */
export function matchLanguage(setting: unknown, browserTags: readonly string[]): LanguageEntry {
  let found = LANGUAGES.find(({ tag }) => tag === setting);
  for (const each of browserTags) found ??= LANGUAGES.find(({ tag }) => isFormOf(tag, each));
  return found ?? LANGUAGES[0];
}

// Which language's words the service worker keeps, besides English.

const ALWAYS_KEPT = 'en';
/** The builds that left no note had this language, and kept it for everyone. */
const KEPT_BEFORE_NOTES = 'th';
/** It is a file's address, so that no page is answered with it. */
const NOTE = '/language.txt';

/** Whether a file of the build is needed by a player of that language. */
export function isNeeded(url: string, language: string): boolean {
  const tag = /^assets\/words-(.+?)-(?:core|pages)-/.exec(url)?.[1];
  return tag === undefined || tag === ALWAYS_KEPT || tag === language;
}

/** The note goes in every build's cache, so that an update finds it before any page has spoken. */
export async function noteLanguage(language: string, cacheNames: string[]): Promise<void> {
  for (const name of cacheNames) await (await caches.open(name)).put(NOTE, new Response(language));
}

export async function notedLanguage(isUpdate: boolean): Promise<string> {
  const noted = await (await caches.match(NOTE))?.text();
  return noted ?? (isUpdate ? KEPT_BEFORE_NOTES : ALWAYS_KEPT);
}

/** Whether a browser's tag means that language, in its script: `zh-SG` is `zh-Hans`, and `zh-TW` is not. */
export function isFormOf(tag: string, browserTag: string): boolean {
  // These spare nearly every visit the cost of starting `Intl`.
  if (browserTag[0]?.toLowerCase() !== tag[0]) return false;
  if (RegExp(`^${tag}(-..)?$`).test(browserTag)) return true;
  try {
    const ours = new Intl.Locale(tag).maximize();
    const theirs = new Intl.Locale(browserTag).maximize();
    return ours.language === theirs.language && ours.script === theirs.script;
  } catch {
    // Some systems report tags such as `en-US@posix`.
    return browserTag.startsWith(`${tag}-`);
  }
}

/** The language that the setting names, else the browser's first that is here, else the first. */
export function matchLanguage<T extends readonly [{ tag: string }, ...{ tag: string }[]]>(
  languages: T,
  setting: unknown,
  browserTags: readonly string[],
): T[number] {
  let found = languages.find(({ tag }) => tag === setting);
  for (const each of browserTags) found ??= languages.find(({ tag }) => isFormOf(tag, each));
  return found ?? languages[0];
}

export type NameProblem = 'short' | 'blank' | 'long' | 'characters';

export type ParsedName = { ok: true; name: string } | { ok: false; problem: NameProblem };

export const MIN_NAME_LENGTH = 2;
export const MAX_NAME_LENGTH = 20;
const MAX_CODE_POINTS = 120;
/** No text this long composes down to the cap, and normalising a pile of marks is quadratic. */
const MAX_UNITS_TO_NORMALISE = 1_000;

/** JavaScript counts U+FEFF as white space. Unicode, and so a name, counts it as ignorable. */
const WHITE_SPACE = /[^\S\uFEFF]+/g;
const IGNORABLE = /\p{Default_Ignorable_Code_Point}/gu;
/** `Cs` is half a surrogate pair, which UTF-8 cannot store. */
const REFUSED = /[\p{Cc}\p{Bidi_Control}\p{Cs}]|\p{Mn}{5}/u;

/** Anything but white space, marks with no letter to sit on, and the symbols that are drawn empty. */
const INK = /[^\s\p{M}\p{Cf}\u2800\uFFFC\u{1D159}]/u;

/** Trimmed, with single spaces. Null if it is too long to be any spelling of a name. */
export function tidyName(text: string): string | null {
  const spaced = text.replace(WHITE_SPACE, ' ').trim();
  return spaced.length > MAX_UNITS_TO_NORMALISE ? null : spaced.normalize('NFC');
}

/** Checks a name as typed, and gives the spelling to store and show. */
export function parseName(text: string): ParsedName {
  const name = tidyName(text);
  if (name === null) return { ok: false, problem: 'long' };
  if (REFUSED.test(name)) return { ok: false, problem: 'characters' };

  const visible = name.replace(IGNORABLE, '');
  if ([...visible].length < MIN_NAME_LENGTH || visible.trim() === '') {
    return { ok: false, problem: 'short' };
  }
  if (!INK.test(visible)) return { ok: false, problem: 'blank' };
  return isTooLong(name) ? { ok: false, problem: 'long' } : { ok: true, name };
}

/** Names with equal keys are the same name. The database stores keys, so never change this. */
export function nameKey(name: string): string {
  return untrimmedNameKey(name).replace(WHITE_SPACE, ' ').trim();
}

/** The key of older rows and bans, which keeps the spaces that lay beside an ignorable. */
export function untrimmedNameKey(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(IGNORABLE, '');
}

function isTooLong(name: string): boolean {
  const codePoints = [...name].length;
  if (codePoints <= MAX_NAME_LENGTH) return false;
  if (codePoints > MAX_CODE_POINTS) return true;
  // Firefox before 125 cannot count graphemes, and leaves that to the server.
  if (!Intl.Segmenter) return false;
  return [...new Intl.Segmenter('en').segment(name)].length > MAX_NAME_LENGTH;
}

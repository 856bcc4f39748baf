// Reads a name as a person would, through the tricks that hide a word from a list.
import lookAlikes from 'unhomoglyph/data.json' with { type: 'json' };

const IGNORABLE = /\p{Default_Ignorable_Code_Point}/gu;
/** In the alphabet's order. There is no small capital X. */
const SMALL_CAPITALS = 'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘꞯʀꜱᴛᴜᴠᴡxʏᴢ';
const FANCY_LETTER = new RegExp(`[${SMALL_CAPITALS}🅐-🅩🅰-🆉]`, 'gu');
const ASCII_LETTER = /^[a-z]$/i;
/** Scripts that share shapes with one another. Others, such as Thai or Han, mix harmlessly. */
const KINDRED_SCRIPTS = [
  'Latin',
  'Cyrillic',
  'Greek',
  'Armenian',
  'Cherokee',
  'Coptic',
  'Lisu',
].map((script) => new RegExp(`\\p{Script=${script}}`, 'u'));
/** The Latin letters that have a twin in Cyrillic or Greek. */
const ONLY_TWINS = /^[aceiopxyABCEHIKMOPTX]+$/;
const LETTER_OF_SIGN: Record<string, string> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
  '!': 'i',
};

/** Without invisible characters, and with wide or fancy letters made plain. Case is kept. */
export function plainText(name: string): string {
  return name.normalize('NFKC').replace(IGNORABLE, '').replace(FANCY_LETTER, plainLetter);
}

/** Small capitals, and capitals in boxes or discs, which NFKC leaves as they are. */
function plainLetter(letter: string): string {
  const index = SMALL_CAPITALS.indexOf(letter);
  const nth = index >= 0 ? index : ((letter.codePointAt(0) as number) - 0x1f150) % 32;
  return String.fromCharCode('a'.charCodeAt(0) + nth);
}

export function unaccented(word: string): string {
  return word
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .normalize('NFC');
}

/** The Latin letter that a letter of another script can pass for, by Unicode's list of confusables. */
function latinTwin(letter: string): string | undefined {
  if (/\p{ASCII}/u.test(letter)) return undefined;
  const twin = (lookAlikes as Record<string, string>)[letter];
  // The list gives "l" for every plain upright stroke, a capital I included.
  if (twin === 'l' && letter !== letter.toLowerCase()) return 'I';
  return twin && ASCII_LETTER.test(twin) ? twin : undefined;
}

export function mixesScripts(text: string): boolean {
  return (text.match(/[\p{L}\p{M}]+/gu) ?? []).some((word) => {
    const [latin = [], ...others] = KINDRED_SCRIPTS.map((script) =>
      [...word].filter((letter) => script.test(letter)),
    );
    const scripts = [latin, ...others].filter((letters) => letters.length > 0).length;
    return scripts > 1 && (others.flat().some(latinTwin) || ONLY_TWINS.test(latin.join('')));
  });
}

/** In Latin letters if every letter can pass for one. A word of Russian or Greek stays as it is. */
function asLatin(word: string): string {
  const read = [...word].map((letter) => latinTwin(letter) ?? letter).join('');
  return /[^\p{Script=Latin}\P{L}]/u.test(read) ? word : read;
}

/**
 * Every word that a name could be read as holding, in lower case: split at spaces, signs, digits
 * and capitals, with letters that were spaced out joined up, and with "4" and "$" read as letters.
 */
export function wordsIn(text: string): string[] {
  const joined = text.replace(
    /(?<![\p{L}\p{M}])\p{L}(?:[\s._*-]+\p{L}(?![\p{L}\p{M}])){2,}/gu,
    (spaced) => spaced.replace(/\P{L}/gu, ''),
  );
  const words = (joined.match(/[\p{L}\p{M}\d@$!*]+/gu) ?? []).flatMap((word) => {
    const latin = asLatin(word);
    const spelled = /[a-z]/i.test(latin)
      ? latin.replace(/[013457@$!]/g, (sign) => LETTER_OF_SIGN[sign] as string)
      : latin;
    const parts = latin.split(/[\d@$!*]+|(?<=\p{Ll})(?=\p{Lu})/u);
    return [word, spelled, ...parts];
  });
  return [...new Set(words.filter(Boolean).map((word) => word.toLowerCase()))];
}

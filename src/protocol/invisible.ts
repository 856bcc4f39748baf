// Copying from a chat or a page brings along characters that nobody can see, and so cannot delete.

/** Ignorables, the placeholders of rich text, and controls that are not white space. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\uFFF9-\uFFFC]|(?!\s)\p{Cc}/u;

/** Those whose spelling uses joiners or variation selectors. */
const SHAPED_SCRIPTS = [
  ...['Arab', 'Syrc', 'Nkoo', 'Adlm', 'Rohg', 'Mong', 'Tibt', 'Mymr', 'Khmr', 'Sinh'],
  ...['Deva', 'Beng', 'Guru', 'Gujr', 'Orya', 'Taml', 'Telu', 'Knda', 'Mlym'],
].map((script) => `\\p{scx=${script}}`);
const SHAPED_LETTER = `(?!${INVISIBLE.source})(?=[\\p{L}\\p{M}])[${SHAPED_SCRIPTS.join('')}]`;
/** A non-joiner shows only before another letter. */
const SHAPER = /\p{Variation_Selector}|\u200D|[\u200C\u180E](?=[\p{L}\p{M}])/u;

/** A visible character, and the invisible ones that change how it is drawn. */
const NEEDED = [
  // The flag of Scotland, and its like.
  /\u{1F3F4}[\u{E0030}-\u{E007A}]{3,6}\u{E007F}/u.source,
  /[\p{ExtPict}\p{EMod}](?:\uFE0E|\uFE0F)?(?:\u200D(?=\p{ExtPict}))?/u.source,
  // A keycap.
  /[#*\d]\uFE0F(?=\u20E3)/u.source,
  /\p{Ideographic}\p{Variation_Selector}/u.source,
  `${SHAPED_LETTER}(?:${SHAPER.source})`,
];

const NEEDED_OR_INVISIBLE = new RegExp(`(${NEEDED.join('|')})|${INVISIBLE.source}`, 'gu');

/** What was typed or pasted, as it looks. */
export function dropInvisible(typed: string): string {
  return typed.replace(NEEDED_OR_INVISIBLE, '$1');
}

const MAX_SHOWN = 40;
/** What would not show, or would act on a terminal: controls, format marks and unusual spaces. */
const UNSEEN = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;

/** Somebody's text in double quotes, fit for a message: short, and with nothing hidden in it. */
export function quote(text: string): string {
  let shown = '';
  for (const character of text) {
    const escaped = escapeUnseen(JSON.stringify(character).slice(1, -1));
    if (shown.length + escaped.length > MAX_SHOWN) return `"${shown}"…`;
    shown += escaped;
  }
  return `"${shown}"`;
}

export function escapeUnseen(text: string): string {
  return text.replace(UNSEEN, (character) => {
    const hex = (character.codePointAt(0) as number).toString(16).padStart(4, '0');
    return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex}`;
  });
}

const MAX_SHOWN = 40;
/** What would not show, or would act on a terminal: controls, format marks and unusual spaces. */
const UNSEEN = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;

/** Somebody's text in double quotes, fit for a message: short, and with nothing hidden in it. */
export function quote(text: string): string {
  const shown = escapeUnseen(JSON.stringify(text.slice(0, MAX_SHOWN)));
  return text.length > MAX_SHOWN ? `${shown}…` : shown;
}

export function escapeUnseen(text: string): string {
  return text.replace(UNSEEN, (character) => {
    const hex = (character.codePointAt(0) as number).toString(16).padStart(4, '0');
    return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex}`;
  });
}

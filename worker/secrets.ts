// The list of secrets that sign tickets. The command line reads its file with this too.

/** A shorter one could be guessed, so it neither signs nor verifies. */
export const MIN_SECRET_LENGTH = 32;

export interface SecretBindings {
  /** Secrets separated by commas or white space, and `#` comments. */
  TICKET_SECRETS?: string;
}

/** A word that starts with `#` makes the rest of its line a comment. */
export function parseSecrets(text: string): { sound: string[]; short: string[] } {
  const words = text.replace(/(?<![^\s,])#.*/g, '').match(/[^\s,]+/g) ?? [];
  return {
    sound: words.filter((word) => word.length >= MIN_SECRET_LENGTH),
    short: words.filter((word) => word.length < MIN_SECRET_LENGTH),
  };
}

// The lists of secrets that sign tickets. The command line reads its files with this too.

export const MIN_SIGNING_LENGTH = 32;
/** Long enough for a device that is seldom online. Anyone can guess these, so not for ever. */
export const RETIRED_DAYS = 90;
const DAY_MS = 86_400_000;

export interface SecretBindings {
  /** Secrets separated by commas or white space, and `#` comments. */
  TICKET_SECRETS?: string;
  /** Follows that list. A deployment adds it where the list, which it cannot read, cannot sign. */
  ADDED_TICKET_SECRET?: string;
  /** An instant, then the words of comments that an earlier release may have signed with. */
  RETIRED_TICKET_SECRETS?: string;
}

export interface Secrets {
  /** The first that is long enough. */
  signer: string | undefined;
  /** All verify, so that a rotation loses no waiting win. */
  honoured: { secret: string; issuedBefore: number }[];
}

/** A word that starts with `#` makes the rest of its line a comment. */
export function listSecrets(text: string): string[] {
  return text.replace(/(?<![^\s,])#.*/g, '').match(/[^\s,]+/g) ?? [];
}

export function canSign(secret: string): boolean {
  return secret.length >= MIN_SIGNING_LENGTH;
}

/** Gives no words once their time is up, or if the instant cannot be read. */
export function parseRetired(text: string, now: number) {
  const [instant = '', ...words] = text.trim().split(/\s+/);
  const retiredAt = Date.parse(instant);
  const endsAt = retiredAt + RETIRED_DAYS * DAY_MS;
  return { retiredAt, endsAt, words: now < endsAt ? words : [] };
}

export function parseSecrets(env: SecretBindings, now: number): Secrets {
  const listed = listSecrets(`${env.TICKET_SECRETS ?? ''}\n${env.ADDED_TICKET_SECRET ?? ''}`);
  const { retiredAt, words } = parseRetired(env.RETIRED_TICKET_SECRETS ?? '', now);
  return {
    signer: listed.find(canSign),
    honoured: [
      ...listed.map((secret) => ({ secret, issuedBefore: Infinity })),
      ...words.map((secret) => ({ secret, issuedBefore: retiredAt })),
    ],
  };
}

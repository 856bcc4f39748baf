/** Why a win may be doubted. A set of doubts is stored as a sum of these bits, so never change one. */
export const DOUBTS = {
  'under-floor': 1,
  'machine-rhythm': 2,
  'flood-of-names': 4,
  'offensive-name': 8,
  'link-in-name': 16,
  'staff-name': 32,
  'look-alike-name': 64,
  'copied-replay': 128,
} as const;

export type Doubt = keyof typeof DOUBTS;

export function packDoubts(doubts: Doubt[]): number {
  return doubts.reduce((bits, doubt) => bits | DOUBTS[doubt], 0);
}

export function unpackDoubts(bits: number): Doubt[] {
  return (Object.keys(DOUBTS) as Doubt[]).filter((doubt) => bits & DOUBTS[doubt]);
}

/** These stay with a win, whatever it is named. */
export const PLAY_DOUBTS = packDoubts(['under-floor', 'machine-rhythm', 'copied-replay']);
/** These go with the name. */
export const NAME_DOUBTS = packDoubts([
  'offensive-name',
  'link-in-name',
  'staff-name',
  'look-alike-name',
]);

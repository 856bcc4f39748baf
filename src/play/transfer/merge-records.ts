// Which of two copies of a record stands. Each gives back the device's own unless the other is further on.
import type { PastDeal } from '../../storage/deals.ts';
import type { KeptKey } from '../../storage/keys.ts';
import type { Win } from '../../storage/wins.ts';

/** Compares two lists of marks, the first difference deciding. */
function isAhead(marks: (number | boolean)[], others: (number | boolean)[]): boolean {
  const at = marks.findIndex((mark, index) => mark !== others[index]);
  return at >= 0 && Number(marks[at]) > Number(others[at]);
}

/** In the order in which things can happen to a win under one name. */
function stageOf({ state, problem, reply, withdrawn }: Win): number {
  if (state === 'waiting') return 0;
  if (state === 'refused') return problem === 'removed' ? 6 : 1;
  if (state === 'needs-name') return withdrawn ? 5 : 2;
  return reply?.held ? 3 : 4;
}

/** The later naming stands, as it does on the server, and then the later stage. */
export function furtherWin(own: Win, other: Win): Win {
  // No file replaces the moves of a win that was made here.
  if (own.actions !== other.actions || own.deal !== other.deal) return own;
  const marksOf = (win: Win): number[] => [win.naming, stageOf(win)];
  if (!isAhead(marksOf(other), marksOf(own))) return own;
  const { player, naming, withdrawn, state, problem, tries } = other;
  return {
    ...own,
    player,
    naming,
    withdrawn,
    state,
    problem,
    tries,
    reply: other.reply ?? own.reply,
  };
}

/** A deal can be begun or won, get help or stop being ranked, and none of that is ever undone. */
export function furtherDeal(own: PastDeal, other: PastDeal): PastDeal {
  if (own.win) return own;
  const marksOf = (deal: PastDeal): boolean[] => [
    deal.win !== null,
    !deal.untouched,
    deal.assisted,
    !!deal.coached,
    !deal.ranked,
  ];
  return isAhead(marksOf(other), marksOf(own)) ? other : own;
}

export function furtherKey(own: KeptKey, other: KeptKey): KeptKey {
  // A rename that has yet to leave this device is later than any in a file.
  if (own.mayBeBehind && other.player) return own;
  const marksOf = ({ naming, isWaiting }: KeptKey) => [naming, !isWaiting];
  return isAhead(marksOf(other), marksOf(own)) ? other : own;
}

/** Every record of either list, once, with the device's own first. */
export function unite<T>(
  own: T[],
  others: T[],
  idOf: (record: T) => string,
  further: (own: T, other: T) => T,
): T[] {
  const byId = new Map(own.map((record) => [idOf(record), record]));
  for (const other of others) {
    const held = byId.get(idOf(other));
    byId.set(idOf(other), held ? further(held, other) : other);
  }
  return [...byId.values()];
}

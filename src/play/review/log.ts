// What a game's log tells by itself, with no rules and no solver.

/** Actions, and the game clock at each. */
export interface Log {
  words: readonly string[];
  times: readonly number[];
}

/** One go at the deal: the moves that stood when it ended, by a win, a Restart or the game's end. */
export interface Try extends Log {
  /** Which of the game's tries it was, from 1. */
  number: number;
  /** How many of its moves the player then took back: all of them, for a Restart. */
  takenBack: number;
}

export interface Pause {
  /** How many actions came before it: all of them, if it ran the clock out. */
  step: number;
  startMs: number;
  lengthMs: number;
}

const UNDO = 'u';
/** Undoing fewer moves than this, back to the deal, is a change of mind and no try. */
const LEAST_TRY_MOVES = 5;
const MOST_EARLIER_TRIES = 2;
const LEAST_PAUSE_MS = 1_000;
const MOST_PAUSES = 3;

const pick = ({ words, times }: Log, steps: number[]): Log => ({
  words: steps.map((step) => words[step] as string),
  times: steps.map((step) => times[step] as number),
});

/** The moves that stand after this many actions. */
export function standingAfter(log: Log, actions: number): Log {
  const standing: number[] = [];
  for (let step = 0; step < actions; step++) {
    if (log.words[step] === UNDO) standing.pop();
    else standing.push(step);
  }
  return pick(log, standing);
}

/** The game's last try, after the longest of those before it. A game with no move has one too. */
export function triesOf(log: Log): Try[] {
  const found: Omit<Try, 'number'>[] = [];
  const standing: number[] = [];
  /** What the present run of undos has taken back, the last move first. */
  let undone: number[] = [];
  const endTry = (): void => {
    found.push({ ...pick(log, [...standing, ...undone.reverse()]), takenBack: undone.length });
  };
  log.words.forEach((word, step) => {
    if (word === UNDO) {
      undone.push(standing.pop() as number);
      return;
    }
    if (standing.length === 0 && undone.length >= LEAST_TRY_MOVES) endTry();
    undone = [];
    standing.push(step);
  });
  endTry();
  const tries = found.map((each, index) => ({ ...each, number: index + 1 }));
  const longest = tries.slice(0, -1).sort((a, b) => b.words.length - a.words.length);
  const shown = [...longest.slice(0, MOST_EARLIER_TRIES), tries.at(-1)];
  return tries.filter((each) => shown.includes(each));
}

/** The longest first. With `timeUpMs`, the wait from the last action until then is one too. */
export function longestPauses({ times }: Log, timeUpMs?: number): Pause[] {
  return (timeUpMs ? [...times, timeUpMs] : times)
    .map((time, step) => {
      const startMs = times[step - 1] ?? 0;
      return { step, startMs, lengthMs: time - startMs };
    })
    .filter(({ lengthMs }) => lengthMs >= LEAST_PAUSE_MS)
    .sort((a, b) => b.lengthMs - a.lengthMs)
    .slice(0, MOST_PAUSES);
}

/** How many moves two lines begin with in common. */
export function sharedMoves(one: readonly string[], other: readonly string[]): number {
  const parting = one.findIndex((word, step) => word !== other[step]);
  return parting < 0 ? one.length : parting;
}

export function countStockUses(words: readonly string[]): number {
  return words.filter((word) => word === 's').length;
}

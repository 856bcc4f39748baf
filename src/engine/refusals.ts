export type RefusalReason =
  // Picking cards up
  | 'face-down'
  | 'covered'
  | 'not-a-run'
  | 'stays-home'
  // Putting them down
  | 'no-such-move'
  | 'no-place'
  | 'not-next-home'
  | 'not-next-from-dealt'
  | 'runs-go-home'
  | 'wrong-rank'
  | 'wrong-colour'
  | 'wrong-suit'
  | 'kings-only'
  | 'stays-empty'
  | 'empty-columns-only'
  | 'cell-full'
  | 'one-card-only'
  | 'run-too-long'
  | 'not-a-neighbour'
  | 'not-thirteen'
  | 'needs-partner'
  | 'not-outranked'
  // The stock
  | 'stock-empty'
  | 'no-passes-left'
  | 'empty-column'
  | 'too-few-cards'
  // Finish and Undo
  | 'not-ready'
  | 'nothing-to-undo'
  | 'already-won';

export interface Refusal {
  readonly refused: RefusalReason;
  /** With `run-too-long`: how many cards could move. */
  readonly limit?: number;
}

export function isRefusal<T extends object>(outcome: T | Refusal): outcome is Refusal {
  return 'refused' in outcome;
}

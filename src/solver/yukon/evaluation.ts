// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every column and hash.
import type { Evaluator } from '../best-first/search.ts';
import { DECK_SIZE } from '../card-tables.ts';
import { COLUMNS, type Progress } from './progress.ts';

// These set only the order in which moves are tried, so no value can make an answer wrong.
const COST = {
  /** A card that is not home. */
  card: 5,
  /** By how many cards lie face down in a column. */
  down: [0, 20, 44, 72, 104, 140, 180],
  /** Each earlier position that had the same misfits. */
  rut: 3,
} as const;

/** No move makes a misfit, so their number tells how far a game has come. */
export const STAGES = DECK_SIZE + 1;
const RUTS = 2 ** 16;
const DEEPEST_RUT = 255;

export class Evaluation implements Evaluator {
  private readonly progress: Progress;
  /** How many positions have been entered, by the hash of their misfits. */
  private readonly ruts = new Uint8Array(RUTS);

  constructor(progress: Progress) {
    this.progress = progress;
  }

  /** Without this count, a search can move the same cards from twin to twin for ever. */
  enter(): void {
    const rut = this.progress.misfitHash;
    if (this.ruts[rut]! < DEEPEST_RUT) this.ruts[rut]!++;
  }

  stage(): number {
    return DECK_SIZE - this.progress.misfits;
  }

  cost(): number {
    const { progress } = this;
    let cost = COST.card * progress.cardsOut + COST.rut * this.ruts[progress.misfitHash]!;
    for (let column = 0; column < COLUMNS; column++) cost += COST.down[progress.down[column]!]!;
    return cost;
  }
}

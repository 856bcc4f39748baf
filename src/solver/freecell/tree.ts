// biome-ignore-all lint/style/noNonNullAssertion: every node that is asked for has been added.
import { Shelf } from '../shelf.ts';
import { BOARD_WORDS, type Board, STEP_BITS, type Step } from './board.ts';

/** A node and a step from it, packed in an integer. */
export type Branch = number;

export const branchOf = (node: number, step: Step): Branch => (node << STEP_BITS) | step;
const nodeOf = (branch: Branch): number => branch >> STEP_BITS;
const stepIn = (branch: Branch): Step => branch & ((1 << STEP_BITS) - 1);

/** A node is a board and then the branch that led to it. */
const NODE_WORDS = BOARD_WORDS + 1;
const FIRST_NODES = 2 ** 8;
/** 20 MB. The known impossible deals take at most 70,000. */
const MOST_NODES = 2 ** 18;
const ROOT = 0;

const shelf = new Shelf();

/** The positions that a search has entered, and how it came to each. */
export class Tree {
  private words = shelf.zeros(FIRST_NODES * NODE_WORDS);
  private size = 0;

  get isFull(): boolean {
    return this.size === MOST_NODES;
  }

  /** Returns the new node. The first is the root, whose branch means nothing. */
  add(board: Board, branch: Branch): number {
    const start = this.size * NODE_WORDS;
    if (start === this.words.length) this.words = shelf.largerCopyOf(this.words);
    const { words } = this;
    for (let word = 0; word < BOARD_WORDS; word++) words[start + word] = board.words[word]!;
    words[start + BOARD_WORDS] = branch;
    return this.size++;
  }

  /** Sets the board to where the branch leads. */
  follow(branch: Branch, board: Board): void {
    const { words } = this;
    const start = nodeOf(branch) * NODE_WORDS;
    for (let word = 0; word < BOARD_WORDS; word++) board.words[word] = words[start + word]!;
    board.make(stepIn(branch));
  }

  stepsTo(last: number): Step[] {
    const steps: Step[] = [];
    for (let node = last; node !== ROOT; ) {
      const branch = this.words[node * NODE_WORDS + BOARD_WORDS]!;
      steps.push(stepIn(branch));
      node = nodeOf(branch);
    }
    return steps.reverse();
  }
}

// biome-ignore-all lint/style/noNonNullAssertion: every node that is asked for has been added.
import { ArrayPool } from '../array-pool.ts';
import type { SearchBoard } from './search-board.ts';

/** A move, packed by its game into `STEP_BITS`. */
type Step = number;
const STEP_BITS = 12;

/** A node and a step from it, packed in an integer. There is room for 2¹⁹ nodes. */
export type Branch = number;

export const branchOf = (node: number, step: Step): Branch => (node << STEP_BITS) | step;
const nodeOf = (branch: Branch): number => branch >> STEP_BITS;
const stepIn = (branch: Branch): Step => branch & ((1 << STEP_BITS) - 1);

/** 32 MB. One size for all games, so that they share one array. */
const MOST_WORDS = 2 ** 23;
const ROOT = 0;

const pool = new ArrayPool();

/** The positions that a search has entered, and how it came to each. */
export class Tree {
  private readonly board: Int32Array;
  /** A node is a board and then the branch that led to it. */
  private readonly nodeWords: number;
  private readonly mostNodes: number;
  private readonly words = pool.lend(MOST_WORDS);
  private size = 0;

  constructor(board: SearchBoard, mostNodes: number) {
    this.board = board.words;
    this.nodeWords = board.words.length + 1;
    this.mostNodes = Math.min(mostNodes, Math.floor(MOST_WORDS / this.nodeWords));
  }

  get isFull(): boolean {
    return this.size === this.mostNodes;
  }

  /** Keeps the board as a new node. The first is the root, whose branch means nothing. */
  add(branch: Branch): number {
    const start = this.size * this.nodeWords;
    const { words, board } = this;
    for (let word = 0; word < board.length; word++) words[start + word] = board[word]!;
    words[start + board.length] = branch;
    return this.size++;
  }

  /** Sets the board to a node. */
  restore(node: number): void {
    const { words, board } = this;
    const start = node * this.nodeWords;
    for (let word = 0; word < board.length; word++) board[word] = words[start + word]!;
  }

  /** Sets the board to where a branch starts, and returns its step. */
  rewindTo(branch: Branch): Step {
    this.restore(nodeOf(branch));
    return stepIn(branch);
  }

  stepsTo(last: number): Step[] {
    const steps: Step[] = [];
    for (let node = last; node !== ROOT; ) {
      const branch = this.words[node * this.nodeWords + this.board.length]!;
      steps.push(stepIn(branch));
      node = nodeOf(branch);
    }
    return steps.reverse();
  }
}

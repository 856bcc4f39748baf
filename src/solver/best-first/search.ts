// biome-ignore-all lint/style/noNonNullAssertion: a board starts with its hash.
import { KeySet } from '../key-set.ts';
import type { NodeBudget } from '../node-budget.ts';
import type { Outcome } from '../search.ts';
import { Frontier } from './frontier.ts';
import type { SearchBoard } from './search-board.ts';
import { branchOf, Tree } from './tree.ts';

export interface Limits {
  /** At most 2¹⁹. */
  readonly mostNodes: number;
  /** How many queues the frontier has. */
  readonly stages: number;
}

/** What a position costs, among those of its stage. */
export interface Evaluator {
  cost(): number;
  stage(): number;
}

/**
 * Best first. A step waits with a cost, and its position is kept only when its turn comes: most
 * never do. No step is dropped, so a search that runs out of them is a proof.
 */
export class BestFirstSearch {
  private readonly board: SearchBoard;
  private readonly tree: Tree;
  private readonly frontier: Frontier;
  private readonly seen = new KeySet();
  private node = 0;

  constructor(board: SearchBoard, { mostNodes, stages }: Limits) {
    this.board = board;
    this.tree = new Tree(board, mostNodes);
    this.frontier = new Frontier(stages);
  }

  /** `generator.list` must queue every step from the board that a win could need. */
  run(generator: { list(): void }, budget: NodeBudget): Outcome {
    const { board, tree, frontier, seen } = this;
    for (let branch = 0; ; board.make(tree.rewindTo(branch))) {
      if (seen.add(board.words[0]! | 1, board.words[1]!)) {
        this.node = tree.add(branch);
        if (board.isWon) return tree.stepsTo(this.node);
        if (tree.isFull || !budget.spend()) return 'unknown';
        generator.list();
        frontier.nextStage();
      }
      if (frontier.size === 0) return frontier.hasOverflowed ? 'unknown' : 'impossible';
      branch = frontier.pop();
    }
  }

  /** Queues a step by a guess at its cost, without making it. */
  queue(step: number, cost: number): void {
    this.frontier.push(branchOf(this.node, step), cost, 0);
  }

  /** Queues a step by what its position costs. The board ends as it was. */
  tryStep(step: number, evaluator: Evaluator): void {
    const { board, node } = this;
    board.make(step);
    if (!this.seen.has(board.words[0]! | 1, board.words[1]!)) {
      this.frontier.push(branchOf(node, step), evaluator.cost(), evaluator.stage());
    }
    this.tree.restore(node);
  }
}

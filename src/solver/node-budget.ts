import type { Play } from '../engine/notation.ts';
import type { Budget, Outcome, Solution } from './search.ts';

const NODES_BETWEEN_POLLS = 128;

/** Counts a search's nodes against its budget. */
export class NodeBudget {
  /** How many have been spent. */
  nodes = 0;
  private limit: number;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
    this.limit = budget.nodes;
  }

  /** Pays for one more node. False if the search must end instead. */
  spend(): boolean {
    if (this.nodes >= this.limit) return false;
    if (++this.nodes % NODES_BETWEEN_POLLS === 0 && this.budget.shouldStop?.()) this.limit = 0;
    return true;
  }

  /** A search's outcome as a solution, with the nodes that it took. */
  conclude(outcome: Outcome, spellOut: (steps: number[]) => Play[]): Solution {
    const { nodes } = this;
    if (typeof outcome === 'string') return { result: outcome, nodes };
    return { result: 'won', plays: spellOut(outcome), nodes };
  }
}

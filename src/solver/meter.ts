import type { Play } from '../engine/notation.ts';
import type { Budget, Solution } from './search.ts';

const NODES_BETWEEN_POLLS = 128;

/** Counts a search's nodes against its budget. */
export class Meter {
  private nodes = 0;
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

  won(plays: Play[]): Solution {
    return { result: 'won', plays, nodes: this.nodes };
  }

  ended(result: 'impossible' | 'unknown'): Solution {
    return { result, nodes: this.nodes };
  }
}

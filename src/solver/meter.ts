import type { Play } from '../engine/notation.ts';
import type { Budget, Solution } from './search.ts';

const NODES_BETWEEN_POLLS = 1024;

/** Counts a search's nodes against its budget. */
export class Meter {
  private nodes = 0;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** Pays for one more node. False if the search must end instead. */
  spend(): boolean {
    if (this.nodes >= this.budget.nodes) return false;
    this.nodes++;
    return this.nodes % NODES_BETWEEN_POLLS !== 0 || !this.budget.shouldStop?.();
  }

  won(plays: Play[]): Solution {
    return { result: 'won', plays, nodes: this.nodes };
  }

  ended(result: 'impossible' | 'unknown'): Solution {
    return { result, nodes: this.nodes };
  }
}

import type { Play } from '../../engine/notation.ts';
import { type Position, sizeOf } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { cardsInStockAndWaste, stockGoesRound } from '../../engine/stock.ts';
import { Evaluation } from '../../search/evaluation.ts';
import type { SolverWeights } from '../../search/features.ts';
import { keyAfter, keyOf } from '../../search/key.ts';
import { ArrayPool } from '../array-pool.ts';
import { scramble } from '../hash.ts';
import { KeySet } from '../key-set.ts';
import type { NodeBudget } from '../node-budget.ts';
import type { Solution } from '../search.ts';
import { type Branch, follow, playForced, visitBranches } from './branches.ts';
import { Frontier } from './frontier.ts';
import { isLostToLastRows } from './last-rows.ts';
import { type Node, ROOT, Tree } from './tree.ts';

const RUTS = 2 ** 16;
const rutPool = new ArrayPool();

/**
 * Best first, for any game. No branch is dropped, so a search that runs out of them is a proof. It
 * would be false only if two keys collided, and the position skipped lay on every win.
 */
export class GeneralSearch {
  /** The fewest cards out of place in any position reached, which tells how near a failure came. */
  leastDisorder = Infinity;

  private readonly tree: Tree;
  private readonly seen = new KeySet();
  private readonly frontier = new Frontier();
  private readonly evaluation: Evaluation;
  /** How many positions have been entered, by a hash of their cards out of place. */
  private readonly ruts = rutPool.zeros(RUTS);
  // The node that has been entered.
  private node = ROOT;
  private position: Position;
  private key: number;
  private won: Node | null;

  constructor(
    private readonly rules: Rules,
    private readonly weights: SolverWeights,
    private readonly start: Position,
  ) {
    this.tree = new Tree(rules);
    this.evaluation = new Evaluation(rules, weights, start);
    this.position = playForced(rules, start);
    this.key = keyOf(rules, this.position);
    this.won = rules.isWon(this.position) ? ROOT : null;
    this.isNew(this.key);
  }

  /** How many positions it has priced, which is what takes its time. */
  get size(): number {
    return this.tree.size;
  }

  run(budget: NodeBudget): Solution {
    const { rules, tree } = this;
    if (isLostToLastRows(rules, this.start)) return { result: 'impossible', nodes: 0 };
    while (this.won === null) {
      if (!budget.spend()) return { result: 'unknown', nodes: budget.nodes };
      this.evaluation.costOf(this.position);
      (this.ruts[this.rutOf(this.position)] as number)++;
      const sizeBefore = tree.size;
      visitBranches(rules, this.position, this.visit);
      if (this.won !== null) break;
      if (tree.isFull) return { result: 'unknown', nodes: budget.nodes };
      if (tree.size > sizeBefore) tree.keep(this.node, this.position);
      const next = this.frontier.pop();
      if (next === undefined) return { result: 'impossible', nodes: budget.nodes };
      this.enter(next);
    }
    return { result: 'won', plays: this.spellOut(this.won), nodes: budget.nodes };
  }

  private readonly visit = (branch: Branch, after: Position): void => {
    const { rules, tree, evaluation } = this;
    if (tree.isFull || !this.isNew(keyAfter(rules, this.position, this.key, after))) return;
    const child = tree.add(this.node, branch);
    if (rules.isWon(after)) this.won = child;
    // Without the cost of a rut, a search can rearrange the same runs for thousands of nodes.
    const cost =
      evaluation.costOf(after) + this.weights.rut * (this.ruts[this.rutOf(after)] as number);
    const disorder =
      evaluation.misfits + sizeOf(after, rules.reserve) + cardsInStockAndWaste(rules, after);
    this.leastDisorder = Math.min(this.leastDisorder, disorder);
    this.frontier.push(child, cost, this.stageOf(after, disorder));
  };

  /** By the uses of the stock that are left, if they are limited. After that, by the disorder. */
  private stageOf(position: Position, disorder: number): number {
    const { rules, weights } = this;
    if (stockGoesRound(rules)) return Math.floor(disorder * weights.stagesPerMisfit);
    const cards = rules.deck.length;
    const usesLeft =
      Math.ceil(sizeOf(position, rules.stock) / rules.draw) +
      Math.ceil(cards / rules.draw) * (rules.turnOverLimit - position.turnOvers);
    if (usesLeft > 0) return cards + usesLeft;
    const inWaste = sizeOf(position, rules.waste);
    return inWaste + Math.floor((disorder - inWaste) * weights.stagesPerMisfit);
  }

  /** For the position that was last priced. */
  private rutOf(position: Position): number {
    const { stock, waste } = this.rules;
    const talon = 128 * sizeOf(position, waste) + sizeOf(position, stock);
    return (this.evaluation.misfitKey + scramble(talon)) & (RUTS - 1);
  }

  private isNew(key: number): boolean {
    return this.seen.add(((key / 2 ** 32) | 0) + 1, key | 0);
  }

  private enter(node: Node): void {
    const { rules, tree } = this;
    const parent = tree.parentOf(node);
    const before = parent === this.node ? this.position : tree.positionOf(parent);
    this.position = follow(rules, before, tree.branchTo(node));
    this.key = keyOf(rules, this.position);
    this.node = node;
  }

  private spellOut(end: Node): Play[] {
    const { rules, tree } = this;
    const branches: Branch[] = [];
    for (let node = end; node !== ROOT; node = tree.parentOf(node)) {
      branches.push(tree.branchTo(node));
    }
    const plays: Play[] = [];
    let position = playForced(rules, this.start, plays);
    for (const branch of branches.reverse()) position = follow(rules, position, branch, plays);
    return plays;
  }
}

import { cardsHome } from '../../engine/home.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { cardsInStockAndWaste } from '../../engine/stock.ts';
import { keyAfter, keyOf } from '../../search/key.ts';
import type { Style } from '../style.ts';
import { Heap } from './heap.ts';
import { inOrder, type Step, showsStock, stepsFrom } from './steps.ts';

/** How many arrangements a search tries before it may say that it has found nothing. */
const MOST_ARRANGEMENTS = 20_000;
/** It stops at this many steps too, since with empty columns most lead to one that it has tried. */
const MOST_STEPS = 70_000;

/** Turning a stock that has been seen is nearly free, as a share of a move. */
const STOCK_COST = 1 / 64;

/** The last step of a path, which leads back through `before` to a node with none. */
export interface Node extends Step {
  readonly before: Node | null;
  readonly key: number;
  /** Of the moves so far. */
  readonly cost: number;
  /** The score, less that cost. */
  readonly value: number;
}

function rootOf(rules: Rules, position: Position, value: number): Node {
  return { play: 'stock', position, before: null, key: keyOf(rules, position), cost: 0, value };
}

export function pathTo(end: Node): Node[] {
  const path: Node[] = [];
  for (let node = end; node.before; node = node.before) path.push(node);
  return path.reverse();
}

export interface Findings {
  /** Paths that end by sending a card home or turning one, best first. */
  readonly gains: readonly Node[];
  /** The best path that ends by using a stock not yet seen. */
  readonly stock: Node | null;
  /** The path to the tidiest position, unless that is the start. */
  readonly tidiest: Node | null;
}

/** A path's own value counts for this much beside that of its prospects, to choose between equals. */
const OWN_SHARE = 0.1;

/** A path that ends by sending a card home or turning one. */
interface Gain {
  readonly end: Node;
  /** The best value that the cards already seen would then allow. */
  prospect: number;
}

interface Waiting extends Node {
  /** The gain that this position lies beyond, if any. */
  readonly beyond: Gain | null;
}

const better = (held: Node | null, node: Node): Node =>
  held && held.value >= node.value ? held : node;

/** Cards played from the waste count before any score, so one line plays all that can be. */
function tidier(rules: Rules, held: Node, node: Node): Node {
  const fewer =
    cardsInStockAndWaste(rules, held.position) - cardsInStockAndWaste(rules, node.position);
  if (fewer === 0) return better(held, node);
  return fewer > 0 ? node : held;
}

/**
 * Searches best first, among the paths that keep Hint's order at every step. A path ends at the first
 * card turned or sent home. It is judged by what else could then be done, with any card that it
 * turns left blank.
 */
export function lookAhead(rules: Rules, style: Style, start: Position): Findings {
  const root: Waiting = { ...rootOf(rules, start, style.score(start)), beyond: null };
  const home = cardsHome(rules, start);
  const seen = new Set([root.key]);
  const waiting = new Heap<Waiting>();
  const gains: Gain[] = [];
  let stock: Node | null = null;
  let tidiest: Node = root;
  let steps = 0;

  function visit(before: Waiting, { play, position }: Step): void {
    const { size } = seen;
    const key = keyAfter(rules, before.position, before.key, position);
    if (seen.add(key).size === size) return;
    const cost = before.cost + (play === 'stock' ? STOCK_COST : 1);
    const value = style.score(position) - cost;
    const goesHome = cardsHome(rules, position) > home;
    const node = { play, position, before, key, cost, value, beyond: before.beyond };
    if (node.beyond) node.beyond.prospect = Math.max(node.beyond.prospect, value);
    else if (goesHome || position.down !== start.down) {
      node.beyond = { end: node, prospect: value };
      gains.push(node.beyond);
    } else tidiest = tidier(rules, tidiest, node);
    waiting.push(node, -value);
  }

  for (let node: Waiting | undefined = root; node; node = waiting.pop()) {
    for (const step of inOrder(rules, style, node.position)) {
      steps++;
      // Nothing is left to chance, so the whole path is the line.
      if (rules.isWon(step.position))
        return { gains: [{ ...node, ...step, before: node }], stock: null, tidiest: null };
      if (!showsStock(rules, node.position, step)) visit(node, step);
      else if (!node.beyond) stock = better(stock, { ...node, ...step, before: node });
    }
    const hasNoChoice = node === root && seen.size === 2 && gains.length === 1;
    const effort = gains.length > 0 || stock ? style.effort : MOST_ARRANGEMENTS;
    if (hasNoChoice || seen.size >= effort || steps >= MOST_STEPS) break;
  }
  const worth = ({ end, prospect }: Gain): number =>
    prospect + OWN_SHARE * end.value - style.delayCost * end.cost;
  return {
    gains: gains.sort((a, b) => worth(b) - worth(a)).map(({ end }) => end),
    stock,
    tidiest: tidiest === root ? null : tidiest,
  };
}

export interface LastResort {
  /** The shortest path that sends one more card home, turns one, or uses a stock not yet seen. */
  readonly gain: Node | null;
  /** Failing that, the shortest that plays most cards from the waste. */
  readonly wastePlay: Node | null;
}

/** Searches breadth first through every legal play, taking cards back from home too. */
export function lastResort(rules: Rules, start: Position): LastResort {
  const home = cardsHome(rules, start);
  const root = rootOf(rules, start, 0);
  const seen = new Set([root.key]);
  const nodes = [root];
  let tidiest = root;
  let steps = 0;

  for (const before of nodes) {
    for (const step of stepsFrom(rules, before.position, true)) {
      const { play, position } = step;
      steps++;
      const key = keyAfter(rules, before.position, before.key, position);
      const node = { play, position, before, key, cost: 0, value: 0 };
      const isGain = position.down !== start.down || cardsHome(rules, position) > home;
      if (isGain || showsStock(rules, before.position, step))
        return { gain: node, wastePlay: null };
      if (seen.has(key)) continue;
      tidiest = tidier(rules, tidiest, node);
      seen.add(key);
      nodes.push(node);
    }
    if (seen.size >= MOST_ARRANGEMENTS || steps >= MOST_STEPS) break;
  }
  return { gain: null, wastePlay: tidiest === root ? null : tidiest };
}

// biome-ignore-all lint/style/noNonNullAssertion: every node that is asked for has been added.
import type { Card } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { ArrayPool } from '../array-pool.ts';
import type { Branch } from './branches.ts';

/** A position that a search has reached, by its number. */
export type Node = number;
export const ROOT: Node = 0;

/** At twelve bytes each, 6 MB. Their keys take 8 MB, and their queues 6 MB. */
export const MOST_NODES = 2 ** 19;
/** For the positions that are kept. */
const MOST_BYTES = 16 * 2 ** 20;
const NODE_WORDS = 3;

const nodePool = new ArrayPool();
const bytePool = new ArrayPool();

/** How a search came to each position. It keeps only the positions that have children. */
export class Tree {
  size = 1;
  /** For each node: its parent, its branch, and where its position is kept. */
  private readonly nodes = nodePool.lend(NODE_WORDS * MOST_NODES);
  private readonly bytes = new Uint8Array(bytePool.lend(MOST_BYTES / 4).buffer);
  private bytesUsed = 0;
  /** A card is kept as its index in the deck, which fits in a byte. */
  private readonly deck: readonly Card[];
  private readonly indexes: number[] = [];
  private readonly pileCount: number;
  private readonly positionBytes: number;

  constructor(rules: Rules) {
    this.deck = rules.deck;
    for (const [index, card] of rules.deck.entries()) this.indexes[card] = index;
    this.pileCount = rules.specs.length;
    this.positionBytes = 1 + 2 * this.pileCount + rules.deck.length;
  }

  get isFull(): boolean {
    return this.size >= MOST_NODES || this.bytesUsed + this.positionBytes > MOST_BYTES;
  }

  add(parent: Node, { turns, move }: Branch): Node {
    const at = NODE_WORDS * this.size;
    this.nodes[at] = parent;
    this.nodes[at + 1] =
      (turns << 24) | (move ? (move.count << 16) | (move.from << 8) | move.to : 0);
    return this.size++;
  }

  parentOf(node: Node): Node {
    return this.nodes[NODE_WORDS * node]!;
  }

  branchTo(node: Node): Branch {
    const word = this.nodes[NODE_WORDS * node + 1]!;
    const count = (word >> 16) & 255;
    const move = count > 0 ? { from: (word >> 8) & 255, to: word & 255, count } : null;
    return { turns: word >>> 24, move };
  }

  keep(node: Node, { piles, down, turnOvers }: Position): void {
    const { bytes } = this;
    let at = this.bytesUsed;
    this.nodes[NODE_WORDS * node + 2] = at;
    bytes[at++] = turnOvers;
    for (let pile = 0; pile < piles.length; pile++) {
      const cards = piles[pile]!;
      bytes[at++] = down[pile]!;
      bytes[at++] = cards.length;
      for (let index = 0; index < cards.length; index++) bytes[at++] = this.indexes[cards[index]!]!;
    }
    this.bytesUsed = at;
  }

  positionOf(node: Node): Position {
    const { bytes, pileCount } = this;
    let at = this.nodes[NODE_WORDS * node + 2]!;
    const turnOvers = bytes[at++]!;
    const piles = new Array<Card[]>(pileCount);
    const down = new Array<number>(pileCount);
    for (let pile = 0; pile < pileCount; pile++) {
      down[pile] = bytes[at++]!;
      const cards = new Array<Card>(bytes[at++]!);
      for (let index = 0; index < cards.length; index++) cards[index] = this.deck[bytes[at++]!]!;
      piles[pile] = cards;
    }
    return { piles, down, turnOvers };
  }
}

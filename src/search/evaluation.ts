// biome-ignore-all lint/style/noNonNullAssertion: the arrays cover every card, suit and pile.
import { type Card, SUIT_SIZE, SUITS, suitOf } from '../engine/cards.ts';
import { heightAtHome } from '../engine/home.ts';
import { isCovered, specOf } from '../engine/pile-specs.ts';
import { NO_PILE, type Pile } from '../engine/piles.ts';
import { cardsIn, countCards, downIn, type Position, sizeOf } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { stockGoesRound } from '../engine/stock.ts';
import { countBits } from './bits.ts';
import { FEATURES, type Feature, type Weights } from './features.ts';
import { UNSEEN } from './seen.ts';

const HIGHEST = SUIT_SIZE - 1;
/** An empty column gives as much room as this many cells. */
const CELLS_IN_A_COLUMN = 1.3;

/** What is known of the pile that was last measured in a column, a place or the waste. */
class Measure {
  cards: readonly Card[] | null = null;
  /** The state of the foundations at the time. */
  homeKey = 0;
  cost = 0;
  misfits = 0;
  misfitKey = 0;
  // Each is a bit for a rank, or zero.
  top = 0;
  runHead = 0;
  onlyRunHead = 0;
}

/**
 * Prices the positions of one deal: lower is better. It counts nothing of a card that is `UNSEEN`
 * but its place. Positions share most of their piles, and a pile is measured again only if it differs.
 */
export class Evaluation {
  /** Of the position last priced: how many cards are out of place, and a hash of those that lie where they may not. */
  misfits = 0;
  misfitKey = 0;

  private readonly weight: Record<Feature, number>;
  private readonly layout: readonly Pile[];
  private readonly measures: Measure[];
  /** By card: its rank, counted from the first at home. */
  private readonly heights: number[] = [];
  private readonly suits: number[] = [];
  /** By suit: a bit for each height that a foundation wants. */
  private readonly wantedHome = new Int32Array(SUITS.length);
  /** By suit: a bit for each height that the pile being measured has so far. */
  private readonly beneath = new Int32Array(SUITS.length);
  /** The same for the waste, and then again for second copies. */
  private readonly buried = new Int32Array(2 * SUITS.length);
  private readonly rankCounts = new Uint8Array(SUIT_SIZE);
  private homeKey = 0;
  private readonly movesSingly: boolean;

  constructor(
    private readonly rules: Rules,
    weights: Weights,
    start: Position,
  ) {
    const weight = FEATURES.map((feature) => [feature, weights[feature] ?? 0]);
    this.weight = Object.fromEntries(weight);
    const { declared } = rules;
    this.movesSingly = declared.kind === 'building' && declared.moves === 'one-card';
    this.layout = [...rules.columns, ...rules.places];
    this.measures = rules.specs.map(() => new Measure());
    const hasAcesHigh = declared.kind === 'clearing' && declared.takes === 'outranked';
    const lastCard = Math.max(...rules.deck);
    for (let card = 0; card <= lastCard; card++) {
      const height = heightAtHome(rules, start, card);
      this.heights.push(hasAcesHigh ? (height + HIGHEST) % SUIT_SIZE : height);
      this.suits.push(suitOf(card));
    }
  }

  costOf(position: Position): number {
    const { rules, weight } = this;
    let cost = this.costOfHome(position);
    let [tops, heads, onlyHeads, empty] = [0, 0, 0, 0];
    this.misfits = this.misfitKey = 0;
    for (const pile of this.layout) {
      const measure = this.measure(position, pile);
      cost += measure.cost;
      this.misfits += measure.misfits;
      this.misfitKey ^= measure.misfitKey;
      if (measure.cards!.length === 0) empty++;
      else if (isCovered(rules, position, pile)) cost += weight.covered;
      else tops |= measure.top;
      heads |= measure.runHead;
      onlyHeads |= measure.onlyRunHead;
    }
    const isBuilding = rules.declared.kind === 'building';
    if (isBuilding && rules.waste !== NO_PILE) cost += this.measure(position, rules.waste).cost;
    const inCells = countCards(position, rules.cells);
    const wanted = tops >> 1;
    return (
      cost +
      weight.inCell * inCells +
      weight.inStock * sizeOf(position, rules.stock) +
      weight.inReserve * sizeOf(position, rules.reserve) +
      weight.emptyColumn * empty +
      weight.room * Math.log1p(rules.cells.length - inCells + CELLS_IN_A_COLUMN * empty) +
      weight.passUsed * (stockGoesRound(rules) ? 0 : position.turnOvers) +
      (isBuilding ? 0 : weight.sameRank * this.countSameRanks(position)) +
      weight.rankFree * countBits(tops) +
      weight.rankWanted * countBits(wanted) +
      weight.rankMovable * countBits(wanted & heads) +
      weight.rankUncovering * countBits(wanted & onlyHeads)
    );
  }

  private countSameRanks(position: Position): number {
    const counts = this.rankCounts.fill(0);
    let pairs = 0;
    for (const pile of this.layout) {
      for (const card of cardsIn(position, pile)) {
        if (card !== UNSEEN) pairs += counts[this.heights[card]!]!++;
      }
    }
    return pairs;
  }

  /** It also notes which cards are wanted there. */
  private costOfHome(position: Position): number {
    const { rules, wantedHome } = this;
    let lowest = Infinity;
    for (const pile of rules.foundations) lowest = Math.min(lowest, sizeOf(position, pile));
    let uneven = 0;
    this.homeKey = wantedHome[0] = wantedHome[1] = wantedHome[2] = wantedHome[3] = 0;
    for (const pile of rules.foundations) {
      const size = sizeOf(position, pile);
      uneven += (size - lowest) ** 2;
      wantedHome[specOf(rules, pile).suit!]! |= 1 << size;
      this.homeKey = (Math.imul(this.homeKey, 16) + size) | 0;
    }
    return this.weight.uneven * uneven;
  }

  private measure(position: Position, pile: Pile): Measure {
    const measure = this.measures[pile]!;
    const cards = cardsIn(position, pile);
    if (measure.cards === cards && measure.homeKey === this.homeKey) return measure;
    measure.cards = cards;
    measure.homeKey = this.homeKey;
    if (pile === this.rules.waste) measure.cost = this.costOfWaste(cards);
    else {
      const down = downIn(position, pile);
      measure.cost = this.costOfOrder(cards) + this.costOfRuns(cards, down, measure);
    }
    return measure;
  }

  /** What it costs that a column's cards lie above those that they need. */
  private costOfOrder(cards: readonly Card[]): number {
    const { weight, beneath, heights, suits, wantedHome } = this;
    let cost = weight.inLayout * cards.length + weight.heightSquared * cards.length ** 2;
    let ofAnySuit = 0;
    beneath[0] = beneath[1] = beneath[2] = beneath[3] = 0;
    for (let index = 0; index < cards.length; index++) {
      const card = cards[index]!;
      if (card === UNSEEN) continue;
      const suit = suits[card]!;
      const bit = 1 << heights[card]!;
      if (index === 0) {
        cost += bit >> HIGHEST ? weight.kingAtBase : weight.lowBase * (HIGHEST - heights[card]!);
      }
      if (ofAnySuit & (bit - 1)) cost += weight.overLower;
      if (beneath[suit]! & (bit - 1)) cost += weight.overLowerOfSuit;
      if (beneath[suit]! & (bit << 1) && cards[index - 1] !== card + 1) {
        cost += weight.overHigherOfSuit;
      }
      if (wantedHome[suit]! & bit) cost += weight.overNext * (cards.length - 1 - index);
      ofAnySuit |= bit;
      beneath[suit]! |= bit;
    }
    return cost;
  }

  /** What it costs that a column is not one run. It fills in the rest of the measure. */
  private costOfRuns(cards: readonly Card[], down: number, measure: Measure): number {
    const { weight, heights } = this;
    const { liesOn, travelsWith } = this.rules;
    let cost =
      weight.faceDown * down + weight.downSquared * down ** 2 + weight.downRoot * Math.sqrt(down);
    let [links, breaks, misfits, misfitKey, knots] = [0, 0, down, 0, 0];
    let isKnotted = false;
    for (let index = 1; index < cards.length; index++) {
      const card = cards[index]!;
      const under = cards[index - 1]!;
      const fits = index > down && liesOn(card, under);
      if (fits && (travelsWith(card, under) || this.movesSingly)) {
        cost += weight.run * ++links;
        continue;
      }
      if (!fits) misfitKey ^= Math.imul(card + 1, 0x9e3779b1) >>> 8;
      if (index <= down) {
        if (under !== UNSEEN && !liesOn(card, under)) knots++;
        continue;
      }
      links = 0;
      breaks++;
      misfits++;
      if (fits) cost += weight.loose;
      else {
        cost += heights[card]! < heights[under]! ? weight.gap : weight.rise;
        cost += weight.highMisfit * heights[card]!;
        isKnotted = true;
        if (down > 0) cost += weight.misfitOverDown;
      }
    }
    cost += weight.hiddenMisfit * knots + (isKnotted || knots > 0 ? weight.knotted : 0);
    const top = cards.length === 0 ? UNSEEN : cards[cards.length - 1]!;
    measure.misfits = misfits;
    measure.misfitKey = misfitKey;
    measure.top = top === UNSEEN ? 0 : 1 << heights[top]!;
    measure.runHead = measure.top << links;
    measure.onlyRunHead = breaks === 0 ? measure.runHead : 0;
    return cards.length === 0 ? 0 : cost + weight.shortColumn / (down + breaks + 2);
  }

  private costOfWaste(cards: readonly Card[]): number {
    const { weight, heights, suits } = this;
    const buried = this.buried.fill(0);
    let [cost, runs, mostRuns] = [weight.inWaste * cards.length, 0, 0];
    for (const card of cards) {
      if (card === UNSEEN) continue;
      const bit = 1 << heights[card]!;
      const first = suits[card]!;
      const copy = buried[first]! & bit ? first + SUITS.length : first;
      if (buried[first]! & (bit - 1)) cost += weight.blocksWaste;
      runs += strandedRuns(buried[copy]! | bit) - strandedRuns(buried[copy]!);
      buried[copy]! |= bit;
      mostRuns = Math.max(mostRuns, runs);
      cost += weight.lowInWaste * (HIGHEST - heights[card]!) + weight.stranded * runs * runs;
    }
    return cost + weight.mostStranded * mostRuns;
  }
}

/** How many runs the cards of a suit make that are higher than a buried one, and not buried. */
function strandedRuns(buried: number): number {
  const stranded = -(buried & -buried) & ~buried & ((1 << SUIT_SIZE) - 1);
  return countBits(stranded & ~(stranded >> 1));
}

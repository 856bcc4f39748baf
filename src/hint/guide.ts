import { play } from '../engine/moves.ts';
import { makeAction } from '../engine/notation.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { HintWeights } from '../search/features.ts';
import { fittedOf } from '../search/fitted.ts';
import { asSeen } from '../search/seen.ts';
import type { Hint, HintLine } from './line.ts';
import { linesFrom } from './lines.ts';

/** The choices at one position: those worked out so far, and the way to the rest. */
interface Offer {
  readonly position: Position;
  readonly lines: HintLine[];
  readonly more: Iterator<HintLine>;
}

/**
 * Gives one game's hints. It remembers the lines that it last offered, and a player who is still on
 * one is led on along it. A new search at every move could change its mind, and send cards back.
 */
export class Guide {
  private offer: Offer | null = null;

  constructor(
    private readonly rules: Rules,
    private readonly weights = fittedOf(rules.id).hint,
  ) {}

  /** The `nth` choice, from 0 and going round. Null if the search has found nothing. */
  hint(position: Position, nth = 0): Hint | null {
    const lines = this.choices(position, nth + 1);
    return lines[nth % lines.length]?.[0] ?? null;
  }

  /** The lines on offer, best first: at least `wanted`, if there are so many. */
  choices(position: Position, wanted: number): readonly HintLine[] {
    const { rules } = this;
    const { lines, more } = this.offerAt(asSeen(rules, position));
    while (lines.length < wanted) {
      const next = more.next();
      if (next.done) break;
      const word = makeAction(rules, next.value[0]);
      if (!lines.some(([hint]) => makeAction(rules, hint) === word)) lines.push(next.value);
    }
    return lines;
  }

  private offerAt(position: Position): Offer {
    if (!this.offer || !isSame(this.offer.position, position)) {
      const lead = this.offer && this.restOfLine(this.offer, position);
      this.offer = {
        position,
        lines: lead ? [lead] : [],
        more: linesFrom(this.rules, this.weights, position),
      };
    }
    return this.offer;
  }

  /** What is left of an offered line that passes through `position`. */
  private restOfLine({ position: start, lines }: Offer, position: Position): HintLine | null {
    for (const line of lines) {
      let now = start;
      for (let made = 1; made < line.length; made++) {
        now = play(this.rules, now, line[made - 1] as Hint) as Position;
        if (isSame(now, position)) return [line[made] as Hint, ...line.slice(made + 1)];
      }
    }
    return null;
  }
}

function isSame(a: Position, b: Position): boolean {
  return (
    a.turnOvers === b.turnOvers &&
    a.piles.every((cards, pile) => {
      const others = b.piles[pile] ?? [];
      return cards.length === others.length && cards.every((card, at) => card === others[at]);
    })
  );
}

export interface HintedStep {
  readonly hint: Hint;
  /** After it. */
  readonly position: Position;
}

/** Plays first hints until the game is won, or none is left. */
export function* followHints(
  rules: Rules,
  start: Position,
  weights?: HintWeights,
): Generator<HintedStep> {
  const guide = new Guide(rules, weights);
  let position = start;
  for (let hint = guide.hint(position); hint; hint = guide.hint(position)) {
    position = play(rules, position, hint) as Position;
    yield { hint, position };
  }
}

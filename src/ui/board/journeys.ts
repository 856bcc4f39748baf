// Which cards travel, from where and in what order. `motion.ts` flies them.
import type { ReadonlySignal } from '@preact/signals';
import { rankOf } from '../../engine/cards.ts';
import { isFoundation } from '../../engine/pile-specs.ts';
import type { Pile } from '../../engine/piles.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Layout } from './layout/geometry.ts';
import { type Journey, seenAt, travel, turnOver } from './motion.ts';
import { dragBox, type Layers, type Sprite } from './sprite.ts';

/** What is read of a `BoardView`. */
interface View {
  rules: Rules;
  root: HTMLElement;
  layout: ReadonlySignal<Layout>;
  layers: Layers;
  spritesIn(pile: Pile): Sprite[];
}

function departure(sprite: Sprite): Journey {
  return { sprite, from: seenAt(sprite), fromWidth: sprite.spot.width, wasFaceUp: sprite.isFaceUp };
}

/** Notes where these piles' cards are seen now. Returns how to move them, once they are redrawn. */
export function depart(view: View, piles: Pile[]): () => void {
  const before = piles
    .flatMap((pile) => view.spritesIn(pile))
    .map((sprite) => ({ sprite, was: { ...sprite } }));
  return () => {
    const journeys: Journey[] = [];
    for (const { sprite, was } of before) {
      if (sprite.pile !== was.pile) {
        const journey = { ...departure(was), sprite };
        if (isFoundation(view.rules, sprite.pile))
          journey.procession = { kind: 'home', turn: rankOf(sprite.card) };
        journeys.push(journey);
      } else if (was.isFaceUp !== sprite.isFaceUp) turnOver(sprite);
    }
    travel(journeys, view.layers);
  };
}

/** The dealt cards come out of the stock, or up from the player's side of the board. */
export function flyDeal(view: View): void {
  const { rules, root } = view;
  const { zones, card } = view.layout.peek();
  const stock = zones.get(rules.stock);
  const from = stock
    ? { x: stock.x + stock.origin.x, y: stock.y }
    : { x: (root.clientWidth - card.width) / 2, y: root.clientHeight };
  const fromWidth = (stock?.card ?? card).width;
  const dealt = rules.piles.flatMap((pile) => (pile === rules.stock ? [] : view.spritesIn(pile)));
  const journeys = dealt.map((sprite): Journey => {
    const turn = sprite.index * rules.piles.length + sprite.pile;
    return { sprite, from, fromWidth, wasFaceUp: false, procession: { kind: 'deal', turn } };
  });
  travel(journeys, view.layers);
}

/** Sends cards that were dragged and not moved back to their pile. */
export function putBack(view: View, sprites: Sprite[]): void {
  const journeys = sprites.filter(({ at, spot }) => at !== spot).map(departure);
  for (const { sprite } of journeys) dragBox(sprite, null);
  travel(journeys, view.layers);
}

// A see-through copy of the hinted cards. It is no part of the game: it has no marks and no name.
import { routeOf } from '../../engine/controls.ts';
import { isCardPlay, type Play } from '../../engine/notation.ts';
import { NO_PILE, type Pile, type Selection } from '../../engine/piles.ts';
import { isEmpty, shift, sizeOf } from '../../engine/position.ts';
import { type Spot, spread } from '../board/layout/spread.ts';
import { prefersStillness } from '../board/motion.ts';
import { element, faceClass } from '../board/sprite.ts';
import type { BoardView } from '../board/view.ts';

/** It makes the trip twice, and waits at the end of each. Then it goes, since it covers real cards. */
const TRIP = { duration: 1_300, iterations: 2 };
/** The share of a trip at which it arrives, and at which it starts to fade. */
const ARRIVES = 0.45;
const FADES = 0.8;
const OPACITY = 0.8;

interface Ghost {
  readonly look: string;
  readonly from: Spot;
  readonly to: Spot;
  /** Of a whole card there, where a spot's is that of the part that shows. */
  readonly height: number;
}

/** Where these cards would lie, once on that pile. */
function landing(view: BoardView, cards: Selection, to: Pile): Spot[] {
  const after = shift(view.position, { ...cards, to });
  return spread(view.layout.peek(), view.rules, after, to).slice(-cards.count);
}

function ghostsOf(view: BoardView, cards: Selection, to: Pile, isFaceUp: boolean): Ghost[] {
  const spots = landing(view, cards, to);
  return view.spritesOf(cards).map(({ card, spot }, index) => ({
    look: isFaceUp ? faceClass(card) : 'back',
    from: spot,
    to: spots[index] as Spot,
    height: view.zoneOf(to).card.height,
  }));
}

function ghostsOfPlay(view: BoardView, play: Play): Ghost[] {
  const { rules, position } = view;
  const { stock, waste } = rules;
  if (isCardPlay(play)) {
    const { sources, to } = routeOf(rules, position, play);
    return sources.flatMap((cards) => ghostsOf(view, cards, to, true));
  }
  // At rest, a card's back would say nothing, and hide one that can be read.
  if (prefersStillness()) return [];
  if (isEmpty(position, stock)) return ghostsOf(view, { from: waste, count: 1 }, stock, false);
  const piles = waste === NO_PILE ? rules.columns.slice(0, sizeOf(position, stock)) : [waste];
  return piles.flatMap((to) => ghostsOf(view, { from: stock, count: 1 }, to, false));
}

function draw(layer: HTMLElement, { look, from, to, height }: Ghost): void {
  const paper = element(`paper ${look}`, layer);
  const size = `--card:${to.width}px;--card-height:${height}px`;
  paper.style.cssText = `left:${to.x}px;top:${to.y}px;${size}`;
  if (prefersStillness()) return;
  const start = `translate(${from.x - to.x}px,${from.y - to.y}px) scale(${from.width / to.width})`;
  const arrived = { transform: 'none', offset: ARRIVES };
  paper.animate(
    [{ transform: start, easing: 'ease-in-out' }, arrived, { transform: 'none' }],
    TRIP,
  );
}

/** Sends a ghost to where a play leads; under reduced motion, rests it there. Returns how to end it. */
export function showGhost(view: BoardView, play: Play): () => void {
  const layer = element('ghost', view.root);
  layer.setAttribute('aria-hidden', 'true');
  layer.style.zIndex = view.layers.next();
  for (const ghost of ghostsOfPlay(view, play)) draw(layer, ghost);
  const fading = { opacity: [OPACITY, OPACITY, 0], offset: [0, FADES] };
  layer.style.opacity = `${OPACITY}`;
  if (!prefersStillness()) layer.animate(fading, { ...TRIP, fill: 'forwards' });

  const layout = view.layout.peek();
  const timer = setTimeout(remove, TRIP.duration * TRIP.iterations);
  const unsubscribe = view.layout.subscribe((now) => now === layout || layer.remove());
  function remove(): void {
    clearTimeout(timer);
    unsubscribe();
    layer.remove();
  }
  return remove;
}

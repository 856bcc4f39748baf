// By the time any of this runs, the game and every card's box have already changed.

import { afterPaint } from '../paint.ts';
import type { Point } from './layout/geometry.ts';
import { type Layers, land, type Sprite, setLook } from './sprite.ts';

const FLIGHT_MS = 220;
const TURN_MS = 200;
const SHAKE_MS = 320;
/** Between cards that leave one after another, and for all of them together. */
const STAGGER_MS = { each: 45, deal: 520, home: 1_100 };
const FRAME_MS = 16;
const EASE_OUT = 'cubic-bezier(.2,.7,.3,1)';

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** A card that has changed pile, with how it was before. */
export interface Journey {
  sprite: Sprite;
  from: Point;
  fromWidth: number;
  wasFaceUp: boolean;
  /** The cards of a new deal, and those that go home, leave one by one; any others travel together. */
  procession?: { kind: 'deal' | 'home'; turn: number };
}

/** Where the card is seen now, which in flight is short of its box. */
export function seenAt({ at, flight }: Sprite): Point {
  if (!flight?.animation) return at;
  const left = 1 - (flight.animation.effect?.getComputedTiming().progress ?? 1);
  return { x: at.x + flight.from.x * left, y: at.y + flight.from.y * left };
}

function fly({ sprite, from: start, fromWidth, wasFaceUp }: Journey, delay: number): void {
  const from = { x: start.x - sprite.at.x, y: start.y - sprite.at.y };
  const turns = wasFaceUp !== sprite.isFaceUp;
  const scale = fromWidth / sprite.spot.width;
  // It grows about its middle, where `from` is its corner.
  const [x, y] = [
    from.x + ((scale - 1) * sprite.spot.width) / 2,
    from.y + ((scale - 1) * sprite.spot.height) / 2,
  ];
  const transform = `translate(${x}px,${y}px) scale(${turns ? 0 : scale},${scale})`;
  const animation = sprite.paper.animate([{ transform }, { transform: 'none' }], {
    duration: FLIGHT_MS,
    delay,
    easing: EASE_OUT,
    fill: 'backwards',
  });
  sprite.flight = { animation, from };
}

/** A card that waits its turn unseen costs the first frame nothing; a delayed flight needs a layer. */
function flyLater(journey: Journey, delay: number): void {
  const { sprite } = journey;
  const animation = sprite.paper.animate({ visibility: ['hidden', 'hidden'] }, delay);
  sprite.flight = { animation, from: { x: 0, y: 0 } };
  animation.onfinish = () => sprite.flight?.animation === animation && fly(journey, 0);
}

/** A turning card starts edge on, so its first frame need not be drawn: it joins at the second. */
function flyAfterPaint(journeys: Journey[]): void {
  const flight = { animation: null, from: { x: 0, y: 0 } };
  for (const { sprite } of journeys) {
    sprite.flight = flight;
    setLook(sprite, 'waits', true);
  }
  afterPaint(() => {
    for (const journey of journeys) {
      if (journey.sprite.flight !== flight) continue;
      land(journey.sprite);
      fly(journey, -FRAME_MS);
    }
  });
}

function delays(journeys: Journey[]): Map<Journey, number> {
  const spaced = (kind: 'deal' | 'home'): [Journey, number][] => {
    const group = journeys.filter(({ procession }) => procession?.kind === kind);
    group.sort((a, b) => (a.procession?.turn ?? 0) - (b.procession?.turn ?? 0));
    const stepMs = Math.min(STAGGER_MS.each, STAGGER_MS[kind] / group.length);
    return group.map((each, index) => [each, index * stepMs]);
  };
  return new Map([...spaced('home'), ...spaced('deal')]);
}

/** Raises cards above the rest, in the order of their new piles, and flies them there. */
export function travel(journeys: Journey[], layers: Layers): void {
  const isStill = prefersStillness();
  const delayOf = delays(journeys);
  const turning: Journey[] = [];
  const lowerFirst = ({ sprite: a }: Journey, { sprite: b }: Journey): number =>
    a.index - b.index || a.pile - b.pile;
  for (const journey of [...journeys].sort(lowerFirst)) {
    const { sprite } = journey;
    const delay = isStill ? 0 : (delayOf.get(journey) ?? 0);
    const layer = layers.next();
    land(sprite);
    if (delay > 0 && !journey.wasFaceUp) flyLater(journey, delay);
    else if (!isStill && !sprite.look.buried) {
      if (journey.wasFaceUp === sprite.isFaceUp || journey.procession) fly(journey, delay);
      else turning.push(journey);
    }
    const { flight } = sprite;
    const raise = (): void => {
      if (sprite.flight === flight) sprite.box.style.zIndex = layer;
    };
    // A card that waits its turn in sight must still lie under the ones that leave before it.
    if (delay > 0 && journey.wasFaceUp) setTimeout(raise, delay);
    else raise();
  }
  if (turning.length > 0) flyAfterPaint(turning);
}

export function turnOver({ paper }: Sprite): void {
  if (prefersStillness()) return;
  paper.animate({ transform: ['scaleX(0)', 'none'] }, { duration: TURN_MS, easing: 'ease-out' });
}

export function shake(targets: HTMLElement[]): void {
  if (prefersStillness()) return;
  const translate = ['0', '-9%', '8%', '-6%', '4%', '0'];
  for (const target of targets) target.animate({ translate }, SHAKE_MS);
}

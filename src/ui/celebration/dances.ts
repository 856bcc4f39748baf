// The celebrations that the cards themselves take part in.
import type { Point, Size } from '../board/layout/geometry.ts';
import type { BoardView } from '../board/view.ts';

const DANCERS = 52;
const DANCE_MS = 3_600;
/** The cards leave in the order, and at the pace, at which Finish brings them home. */
const START = { firstMs: 260, eachMs: 22 };
const RING_STEPS = 28;
/** How far the fan opens to either side, in radians. */
const FAN_REACH = 1.85;

/** A card's frames. `place` moves its middle to a point of the board, or a `share` of the way. */
type Dance = (
  place: (to: Point, radians: number, share?: number) => Keyframe,
  stage: { board: Size; card: Size; turn: number },
) => Keyframe[];

/** Each card goes once and a half round the board, and comes back. */
export const ring: Dance = (place, { board, card }) =>
  Array.from({ length: RING_STEPS + 1 }, (_, step) => {
    const progress = step / RING_STEPS;
    const angle = progress * 3 * Math.PI;
    const x = board.width / 2 + Math.sin(angle) * (board.width - card.width) * 0.46;
    const y = board.height / 2 - Math.cos(angle) * (board.height - card.height) * 0.46;
    return place({ x, y }, progress * 4 * Math.PI, Math.min(1, Math.sin(progress * Math.PI) * 2.2));
  });

/** The cards open into a fan, hold it, and go back. */
export const fan: Dance = (place, { board, card, turn }) => {
  const radius = Math.min(board.width, board.height * 1.1) / 2 - card.height * 0.55;
  const angle = (2 * turn - 1) * FAN_REACH;
  const x = board.width / 2 + Math.sin(angle) * radius;
  const y = board.height / 2 + radius * (0.3 - Math.cos(angle));
  const open = { ...place({ x, y }, angle), easing: 'ease-in-out' };
  const home = { ...place({ x, y }, 0, 0), easing: 'ease-out' };
  return [home, { ...open, offset: 0.12 }, { ...open, offset: 0.85 }, home];
};

/** Returns how to stop. */
export function perform(dance: Dance, view: BoardView): () => void {
  const { foundations, discard, waste } = view.rules;
  const board = { width: view.root.clientWidth, height: view.root.clientHeight };
  const dancers = [...foundations, discard, waste]
    .flatMap((pile) => view.spritesIn(pile))
    .sort((a, b) => a.index - b.index)
    .slice(-DANCERS);
  const animations = dancers.map(({ at, paper, pile }, index) => {
    const { card } = view.zoneOf(pile);
    const place = (to: Point, radians: number, share = 1): Keyframe => {
      const [x, y] = [to.x - at.x - card.width / 2, to.y - at.y - card.height / 2];
      return { transform: `translate(${x * share}px,${y * share}px) rotate(${radians}rad)` };
    };
    const frames = dance(place, { board, card, turn: index / (dancers.length - 1) });
    return paper.animate(frames, {
      duration: DANCE_MS,
      delay: START.firstMs + index * START.eachMs,
    });
  });
  return () => {
    for (const animation of animations) animation.cancel();
  };
}

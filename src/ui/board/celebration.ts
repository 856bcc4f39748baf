import { prefersStillness } from './motion.ts';
import type { Sprite } from './sprite.ts';
import type { BoardView } from './view.ts';

const CARDS_IN_RING = 52;
const DANCE_MS = 3_600;
const STAGGER_MS = 28;
const STEPS = 28;

/** The card leaves its pile, goes once and a half round the board, and comes back. */
function dance({ at, paper }: Sprite, turn: number, view: BoardView): void {
  const { clientWidth, clientHeight } = view.root;
  const { card } = view.layout.peek();
  const centre = { x: (clientWidth - card.width) / 2, y: (clientHeight - card.height) / 2 };
  const frames = Array.from({ length: STEPS + 1 }, (_, step) => {
    const progress = step / STEPS;
    const out = Math.min(1, Math.sin(progress * Math.PI) * 2.2);
    const angle = progress * 3 * Math.PI;
    const x = (centre.x + Math.sin(angle) * centre.x * 0.92 - at.x) * out;
    const y = (centre.y - Math.cos(angle) * centre.y * 0.92 - at.y) * out;
    return { transform: `translate(${x}px,${y}px) rotate(${progress * 2}turn)` };
  });
  paper.animate(frames, { duration: DANCE_MS, delay: turn * STAGGER_MS, easing: 'ease-in-out' });
}

/** Once the last card has landed, the cards dance in a ring. */
export async function celebrate(view: BoardView): Promise<void> {
  if (prefersStillness()) return;
  const { foundations, discard, waste } = view.rules;
  const sprites = [...foundations, discard, waste].flatMap((pile) => view.spritesIn(pile));
  await Promise.allSettled(sprites.map(({ flight }) => flight?.animation.finished));
  const topFirst = sprites.sort((a, b) => b.index - a.index).slice(0, CARDS_IN_RING);
  for (const [turn, sprite] of topFirst.entries()) dance(sprite, turn, view);
}

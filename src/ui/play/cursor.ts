import { best } from '../../engine/best.ts';
import { liftable } from '../../engine/moves.ts';
import { isColumn, type Pile, STOCK } from '../../engine/piles.ts';
import { faceUpIn } from '../../engine/position.ts';
import { bestTap } from '../../engine/tap.ts';
import type { Grip } from '../board/drop.ts';
import type { Rect } from '../board/layout.ts';
import type { Hand } from './hand.ts';

/**
 * The keyboard's place on the table: a pile, and in a column how many cards deep (0 for none).
 * It is the browser's own focus, so a screen reader follows it. Returns how to stop listening.
 */
export function listenToCursor(hand: Hand): () => void {
  const { view } = hand;
  const { columns, piles } = view.rules;
  let cursor: Grip = { from: columns[0] as Pile, count: 0 };
  let stop = view.pileElement(cursor.from);
  stop.tabIndex = 0;

  const zoneOf = (pile: Pile): Rect => view.layout.zones.get(pile) as Rect;

  function setCursor(next: Grip): HTMLElement {
    cursor = next;
    // The table is one tab stop, and it moves with the cursor.
    if (stop.dataset.pile) stop.tabIndex = -1;
    else stop.removeAttribute('tabindex');
    stop = view.spritesOf(next)[0]?.box ?? view.pileElement(next.from);
    stop.tabIndex = 0;
    return stop;
  }

  function pick(from: Pile, count = 0): void {
    setCursor({ from, count }).focus({ preventScroll: true });
  }

  /** Every pile in the order seen, so that Left or Right alone reaches them all. */
  function step(by: number): void {
    const columnsTop = zoneOf(columns[0] as Pile).y;
    const rowOf = (pile: Pile): number => (zoneOf(pile).y < columnsTop ? 0 : 1);
    const order = piles.toSorted((a, b) => rowOf(a) - rowOf(b) || zoneOf(a).x - zoneOf(b).x);
    pick(order.at((order.indexOf(cursor.from) + by) % order.length) as Pile);
  }

  /** The nearest pile wholly above (-1) or below (1) the cursor's, if there is one. */
  function cross(direction: number): void {
    const here = zoneOf(cursor.from);
    const pile = best(piles, (each) => {
      const there = zoneOf(each);
      const gap = direction > 0 ? there.y - here.y - here.height : here.y - there.y - there.height;
      return gap < 0 ? 0 : 1 / (1 + gap + Math.abs(there.x - here.x));
    });
    if (pile !== null) pick(pile);
  }

  function up(): void {
    const depth = isColumn(cursor.from) && !hand.lifted ? faceUpIn(view.position, cursor.from) : 0;
    if (cursor.count < depth) pick(cursor.from, cursor.count + 1);
    else cross(-1);
  }

  function down(): void {
    if (cursor.count > 0) pick(cursor.from, cursor.count - 1);
    else cross(1);
  }

  function lift(): void {
    const { rules, position } = view;
    const { from, count } = cursor;
    const usual = bestTap(rules, position, from)?.count ?? liftable(rules, position, from);
    hand.lift({ from, count: count || usual || 1 });
  }

  function enter(event: KeyboardEvent): void {
    if (hand.lifted) hand.place(cursor.from);
    else if (event.shiftKey && cursor.from !== STOCK) lift();
    else hand.tap(cursor);
  }

  const arrows: Record<string, () => void> = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    ArrowUp: up,
    ArrowDown: down,
  };

  function onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || !hand.isPlaying) return;
    const target = event.target as HTMLElement;
    const isOnTable = view.root.contains(target);
    const arrow = arrows[event.key];
    if (event.key === 'Escape') hand.putDown();
    else if (arrow && isOnTable) arrow();
    else if (arrow && !target.closest('input, select, dialog')) pick(cursor.from);
    else if (isOnTable && (event.key === 'Enter' || event.key === ' ')) enter(event);
    else return;
    event.preventDefault();
  }

  function onFocus({ target }: FocusEvent): void {
    const grip = target === stop ? null : view.gripAt(target);
    if (grip) setCursor({ from: grip.from, count: 0 });
  }

  // A card that moves loses the focus, so the focus goes back to its pile.
  const stopFollowing = hand.game.position.subscribe(() => {
    if (cursor.count === 0) return;
    const hadFocus = [stop, document.body].includes(document.activeElement as HTMLElement);
    const pile = setCursor({ from: cursor.from, count: 0 });
    if (hadFocus) pile.focus({ preventScroll: true });
  });

  document.addEventListener('keydown', onKey);
  view.root.addEventListener('focusin', onFocus);
  return () => {
    stopFollowing();
    document.removeEventListener('keydown', onKey);
    view.root.removeEventListener('focusin', onFocus);
  };
}

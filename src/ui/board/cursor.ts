import { best } from '../../engine/best.ts';
import { routeOf, tap } from '../../engine/controls.ts';
import { liftable } from '../../engine/liftable.ts';
import { isCardPlay } from '../../engine/notation.ts';
import { isColumn } from '../../engine/pile-specs.ts';
import type { Pile, Selection } from '../../engine/piles.ts';
import { faceUpIn, isEmpty } from '../../engine/position.ts';
import { stockGoesRound } from '../../engine/stock.ts';
import type { Settings } from '../../play/preferences/settings.ts';
import type { Listeners } from '../input/listeners.ts';
import type { BoardController } from './controller.ts';

/**
 * The keyboard's place on the board: a pile, and in a column how many cards deep (0 for none).
 * It is the browser's own focus, so a screen reader follows it.
 */
export function listenToCursor(
  listeners: Listeners,
  controller: BoardController,
  settings: Settings,
): void {
  const { view } = controller;
  const { rules } = view;
  const shape = [...rules.columns, ...rules.places];
  const isPlace = (pile: Pile): boolean => rules.places.includes(pile);
  const isGone = (pile: Pile): boolean => isPlace(pile) && isEmpty(view.position, pile);
  const isFree = (pile: Pile): boolean =>
    !isPlace(pile) || liftable(rules, view.position, pile) > 0;
  let cursor: Selection = { from: shape.find(isFree) ?? (shape[0] as Pile), count: 0 };
  let stop = view.pileElement(cursor.from);
  stop.tabIndex = 0;

  function setCursor(next: Selection): HTMLElement {
    // The board is one tab stop, and it moves with the cursor.
    if (stop === view.pileElement(cursor.from)) stop.tabIndex = -1;
    else stop.removeAttribute('tabindex');
    cursor = next;
    stop = view.spritesOf(next)[0]?.box ?? view.pileElement(next.from);
    stop.tabIndex = 0;
    return stop;
  }

  function pick(from: Pile, count = 0): void {
    setCursor({ from, count }).focus({ preventScroll: true });
  }

  /** Every pile that can be played, in the order seen, so that Left or Right alone reaches them all. */
  function step(by: number): void {
    const zones = shape.map((pile) => view.zoneOf(pile));
    const top = Math.min(...zones.map(({ y }) => y));
    const bottom = Math.max(...zones.map(({ y, height }) => y + height));
    const rowOf = (pile: Pile): number => {
      const { y, height } = view.zoneOf(pile);
      return y + height <= top ? 0 : y < bottom ? 1 : 2;
    };
    // Columns may wrap into tiers, so they stand together where the first does, in their own order.
    const xOf = (pile: Pile): number => view.zoneOf(isColumn(rules, pile) ? 0 : pile).x;
    const order = rules.piles
      .filter((pile) => pile === cursor.from || isFree(pile))
      .sort((a, b) => rowOf(a) - rowOf(b) || xOf(a) - xOf(b));
    pick(order.at((order.indexOf(cursor.from) + by) % order.length) as Pile);
  }

  /** The nearest pile above (-1) or below (1) the cursor's, if there is one. */
  function cross(direction: number): void {
    const here = cursor.from;
    const pile = best(rules.piles, (there) => {
      const [upper, lower] = direction > 0 ? [here, there] : [there, here];
      const [above, below] = [view.zoneOf(upper), view.zoneOf(lower)];
      // Places overlap, so any lower row counts as beneath.
      const gap = below.y - above.y - (isPlace(upper) && isPlace(lower) ? 1 : above.height);
      return gap < 0 || isGone(there) ? 0 : 1 / (1 + gap + Math.abs(above.x - below.x));
    });
    if (pile !== null) pick(pile);
  }

  function up(): void {
    const { from, count } = cursor;
    const depth = isColumn(rules, from) && !controller.lifted ? faceUpIn(view.position, from) : 0;
    if (count < depth) pick(from, count + 1);
    else cross(-1);
  }

  function down(): void {
    if (cursor.count > 0) pick(cursor.from, cursor.count - 1);
    else cross(1);
  }

  /** With no depth picked, the cards that Enter would have moved. */
  function lift(): void {
    const { position } = view;
    const { from, count } = cursor;
    const meant = tap(rules, position, cursor);
    const play = meant.kind === 'play' && isCardPlay(meant.play) ? meant.play : null;
    const usual = play
      ? routeOf(rules, position, play).sources[0]?.count
      : liftable(rules, position, from);
    controller.lift({ from, count: count || usual || 1 });
  }

  function enter({ shiftKey, repeat }: KeyboardEvent): void {
    const { from } = cursor;
    const usesStock = from === rules.stock && liftable(rules, view.position, from) === 0;
    // A key that is held down is one press, but on a stock that cannot be used up.
    if (repeat && !(usesStock && stockGoesRound(rules))) return;
    if (controller.lifted) controller.place(from);
    else if (shiftKey && !usesStock) lift();
    else controller.tap(cursor);
  }

  const arrows: Record<string, () => void> = {
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    ArrowUp: up,
    ArrowDown: down,
  };

  /** By the key's place, since some layouts have other signs there. 0 is the tenth. */
  function columnOf({ code, key }: KeyboardEvent): Pile | undefined {
    const digit = /^Digit(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
    if (!digit || !settings.current.peek().letterKeys) return undefined;
    return rules.columns[(Number(digit) + 9) % 10];
  }

  function jumpTo(column: Pile): void {
    pick(column);
    if (controller.lifted) controller.place(column);
  }

  function onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || !controller.isPlaying) return;
    // A key that was held back goes to where the keys before it have put the focus.
    const target = document.activeElement ?? document.body;
    if (target.closest('input, select')) return;
    const isOnBoard = view.root.contains(target);
    const [arrow, column] = [arrows[event.key], columnOf(event)];
    if (event.key === 'Escape') controller.putDown();
    else if (arrow && isOnBoard) arrow();
    else if (arrow) pick(cursor.from);
    else if (column !== undefined) jumpTo(column);
    else if (isOnBoard && (event.key === 'Enter' || event.key === ' ')) enter(event);
    else return;
    event.preventDefault();
  }

  function onFocus({ target }: FocusEvent): void {
    const selection = target === stop ? null : view.selectionAt(target);
    if (selection) setCursor({ from: selection.from, count: 0 });
  }

  function nearestFree(): Pile {
    const here = view.zoneOf(cursor.from);
    const closeness = (pile: Pile): number => {
      const { x, y } = view.zoneOf(pile);
      return isFree(pile) ? 1 / Math.hypot(x - here.x, y - here.y) : 0;
    };
    return best(rules.places, closeness) ?? cursor.from;
  }

  // A card that moves loses the focus, which goes back to its pile or, from a place, to the next.
  const stopFollowing = controller.game.position.subscribe(() => {
    if (cursor.count === 0 && !isGone(cursor.from)) return;
    const hadFocus =
      document.activeElement === stop ||
      (cursor.count > 0 && document.activeElement === document.body);
    const pile = setCursor({ from: isGone(cursor.from) ? nearestFree() : cursor.from, count: 0 });
    if (hadFocus) pile.focus({ preventScroll: true });
  });

  listeners.own(stopFollowing);
  listeners.on(document, 'keydown', onKey);
  listeners.on(view.root, 'focusin', onFocus);
}

import { refuseLift } from '../../engine/moves.ts';
import { isMove, type Play } from '../../engine/notation.ts';
import { type Pile, STOCK } from '../../engine/piles.ts';
import { isEmpty } from '../../engine/position.ts';
import type { Refusal } from '../../engine/rules.ts';
import { bestTap, tapMove } from '../../engine/tap.ts';
import type { Game } from '../../play/game.ts';
import { type Grip, moveOnto } from '../board/drop.ts';
import { shake } from '../board/motion.ts';
import type { BoardView } from '../board/view.ts';
import { tableText } from '../i18n/language.ts';
import { announce, clearNotice, notify } from '../notices.ts';
import { cue } from './cues.ts';
import { describeChange, describeGrip, describeHint, describeRefusal } from './narration.ts';

/** What the player can do at the table, whichever of pointer, keyboard or button asks for it. */
export class Hand {
  readonly game: Game;
  readonly view: BoardView;
  /** Cards picked up by tap-to-choose or Shift+Enter, waiting for a pile. */
  lifted: Grip | null = null;

  constructor(game: Game, view: BoardView) {
    this.game = game;
    this.view = view;
  }

  get isPlaying(): boolean {
    return this.game.status.peek() === 'playing';
  }

  play(action: Play): void {
    const before = this.view.position;
    const grip = isMove(action) ? action : { from: STOCK, count: 0 };
    if (!this.change(() => this.game.act(action), grip)) return;
    const after = this.view.position;
    if (isMove(action)) this.view.mark('landed', [this.view.topElement(action.to)]);
    announce(describeChange(this.game.rules, before, after, action));
    cue(before, after, action);
  }

  undo(): void {
    const before = this.view.position;
    const { last } = this.game.progress.peek().line;
    if (!this.change(() => this.game.act('undo')) || !last) return;
    announce(tableText.peek().say.undone(describeHint(this.view.position, last)));
    cue(before, this.view.position, 'undo');
  }

  redo(): void {
    const action = this.game.progress.peek().undone.at(-1);
    if (action) this.play(action);
  }

  restart(): void {
    const restart = (): null => {
      this.game.restart();
      return null;
    };
    if (this.change(restart)) notify(tableText.peek().say.restarted);
  }

  hint(): void {
    if (!this.isPlaying) return;
    const action = this.game.rules.hint(this.view.position);
    this.clearMarks();
    if (action) this.point(action);
    else notify(tableText.peek().say.noHint);
  }

  /** Marks a play's cards and where they would go, and moves nothing. */
  point(action: Play): void {
    const { view } = this;
    if (isMove(action)) {
      view.mark('hint', this.boxesOf(action));
      view.mark('target', [view.topElement(action.to)]);
    } else if (action === 'stock') {
      view.mark('hint', [view.topElement(STOCK)]);
    }
    announce(tableText.peek().say.hint(describeHint(view.position, action)));
  }

  /** Sends cards to their best place. With a count of 0, makes the pile's best move. */
  tap(grip: Grip): void {
    const { rules, position } = this.view;
    if (grip.from === STOCK) {
      this.play('stock');
      return;
    }
    if (!this.canLift({ ...grip, count: grip.count || 1 })) return;
    const move = grip.count
      ? tapMove(rules, position, grip.from, grip.count)
      : bestTap(rules, position, grip.from);
    if (move) this.play(move);
    else this.refuse(tableText.peek().say.noPlace, { ...grip, count: grip.count || 1 });
  }

  /** Whether cards can be picked up. If they cannot, the player is told why. */
  canLift(grip: Grip): boolean {
    const { rules, position } = this.view;
    if (!this.isPlaying || isEmpty(position, grip.from)) return false;
    const refusal = refuseLift(rules, position, grip.from, grip.count);
    if (refusal) this.refuse(describeRefusal(refusal), grip);
    return !refusal;
  }

  lift(grip: Grip): void {
    if (!this.canLift(grip)) return;
    this.clearMarks();
    this.lifted = grip;
    this.view.mark('lifted', this.boxesOf(grip));
    announce(tableText.peek().say.lifted(describeGrip(this.view.position, grip)));
  }

  /** Puts the lifted cards on a pile; on their own pile, puts them down again. */
  place(pile: Pile): void {
    if (this.lifted && pile !== this.lifted.from) {
      this.play(moveOnto(this.view.position, this.lifted, pile));
    } else {
      this.putDown();
    }
  }

  putDown(): void {
    if (this.lifted) announce(tableText.peek().say.putDown);
    this.clearMarks();
  }

  clearHint(): void {
    this.view.mark('hint');
    this.view.mark('target');
  }

  clearMarks(): void {
    this.lifted = null;
    this.clearHint();
    for (const mark of ['landed', 'lifted', 'blocked'] as const) this.view.mark(mark);
  }

  private boxesOf(grip: Grip): HTMLElement[] {
    return this.view.spritesOf(grip).map(({ box }) => box);
  }

  /** Runs a change to the game, and tells whether the position is now another. */
  private change(act: () => Refusal | null, grip?: Grip): boolean {
    const { view } = this;
    const before = this.game.progress.peek();
    const refusal = act();
    if (this.game.progress.peek() !== before) {
      this.clearMarks();
      clearNotice();
      return true;
    }
    if (refusal) this.refuse(describeRefusal(refusal), grip);
    if (refusal?.refused === 'empty-column' || refusal?.refused === 'too-few-cards') {
      const empty = view.rules.columns.filter((column) => isEmpty(view.position, column));
      view.mark(
        'blocked',
        empty.map((column) => view.topElement(column)),
      );
    }
    return false;
  }

  private refuse(reason: string, grip?: Grip): void {
    const { view } = this;
    notify(reason);
    cue(view.position, view.position, null);
    if (grip?.from === STOCK) shake([view.pileElement(STOCK)]);
    else if (grip) shake(view.spritesOf(grip).map(({ paper }) => paper));
  }
}

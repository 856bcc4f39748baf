import type { ReadonlySignal } from '@preact/signals';
import type { Card } from '../../engine/cards.ts';
import { playOnto, routeOf, tap } from '../../engine/controls.ts';
import { cardsHome } from '../../engine/home.ts';
import { refuseLift } from '../../engine/moves.ts';
import { isCardPlay, isTake, type Play } from '../../engine/notation.ts';
import { isColumn, isDropTarget } from '../../engine/pile-specs.ts';
import { NO_PILE, type Pile, type Selection } from '../../engine/piles.ts';
import { isEmpty, type Position, topOf } from '../../engine/position.ts';
import { isRefusal, type Refusal } from '../../engine/refusals.ts';
import type { Rules } from '../../engine/rules.ts';
import { safeMoves } from '../../engine/safe.ts';
import { act, restart } from '../../play/session/actions.ts';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import type { Strings } from '../i18n/strings.ts';
import type { Notices } from '../notices.ts';
import type { Cue } from '../sound.ts';
import { shake } from './motion.ts';
import { Narrator } from './narration.ts';
import type { BoardView } from './view.ts';

export interface ControllerNeeds {
  notices: Notices;
  strings: ReadonlySignal<Strings>;
  playCue(cue: Cue): void;
  hint(controller: BoardController): void;
}

function explain({ refusals }: Strings, { refused, limit }: Refusal): string {
  return refused === 'run-too-long' ? refusals[refused](limit ?? 1) : refusals[refused];
}

function cueFor(rules: Rules, before: Position, after: Position, play: Play): Cue {
  if (isTake(play) || cardsHome(rules, after) > cardsHome(rules, before)) return 'home';
  return play === 'stock' ? play : 'move';
}

/** What the player can do on the board, whichever of pointer, keyboard or button asks for it. */
export class BoardController {
  /** Cards that have been picked up without dragging, and wait for a pile. */
  lifted: Selection | null = null;
  /** Called once, when the hint that is shown or awaited no longer applies. */
  onHintCleared: (() => void) | null = null;
  /** Answers Hint while the coach has a move, so that the two never disagree. */
  coachHint: (() => void) | null = null;
  private hinted: Play | null = null;
  /** The card that the last taps moved, and the piles that they took it from. */
  private tour: { card: Card; visited: Pile[] } | null = null;

  constructor(
    protected readonly needs: ControllerNeeds,
    readonly game: GameInPlay,
    readonly view: BoardView,
  ) {}

  get isPlaying(): boolean {
    return this.game.takesActions;
  }

  /** Whatever changes the position, the marks and the taps before it no longer apply. Returns how to stop. */
  followGame(): () => void {
    return this.game.position.subscribe(() => {
      this.tour = null;
      this.clearMarks();
    });
  }

  /** Any refusal is told with a shake of `selection`. */
  play(play: Play, selection?: Selection): void {
    const { view, needs } = this;
    const { rules, position: before } = view;
    if (play === 'stock' ? rules.stock === NO_PILE : play === 'finish' && !rules.hasFinish) {
      if (this.isPlaying) needs.notices.notify(this.say[play === 'stock' ? 'noStock' : 'noFinish']);
      return;
    }
    const shaken = play === 'stock' ? { from: rules.stock, count: 0 } : selection;
    if (!this.change(() => act(this.game, play), shaken)) return;
    if (isCardPlay(play)) view.mark('landed', [view.topElement(routeOf(rules, before, play).to)]);
    this.narrate(before, play);
    needs.playCue(cueFor(rules, before, view.position, play));
  }

  /** Sends home all that can safely go, each card as a move of its own. */
  sendHome(): void {
    if (!this.isPlaying) return;
    const { view, needs } = this;
    const { rules, position: before } = view;
    const moves = safeMoves(rules, before);
    if (moves.length === 0) needs.notices.notify(this.say.nothingSafe);
    else if (this.change(() => act(this.game, ...moves))) {
      view.mark(
        'landed',
        moves.map(({ to }) => view.topElement(to)),
      );
      this.narrate(before, moves[0] as Play);
      needs.playCue('home');
    }
  }

  undo(): void {
    const { last } = this.game.state.peek().line;
    if (!this.change(() => act(this.game, 'undo')) || !last) return;
    const { position } = this.view;
    this.needs.notices.announce(() => this.say.undone(this.narrator.play(position, last)));
    this.needs.playCue('undo');
  }

  redo(): void {
    const play = this.game.state.peek().undone.at(-1);
    if (play) this.play(play);
  }

  restart(): void {
    const undoAll = (): null => {
      restart(this.game);
      return null;
    };
    const words = this.game.isRelaxed ? this.say.restartedRelaxed : this.say.restarted;
    if (this.change(undoAll)) this.needs.notices.notify(words);
  }

  hint(): void {
    if (this.isPlaying) (this.coachHint ?? this.needs.hint)(this);
  }

  /** Marks a play and announces it, and moves nothing. */
  point(play: Play, introduce = this.say.hint): void {
    this.suggest(play);
    this.needs.notices.announce(introduce(this.narrator.play(this.view.position, play)));
  }

  /** Marks a play's cards and where they would go. A tap on them then makes it. */
  suggest(play: Play): void {
    const { view } = this;
    const { rules, position } = view;
    this.clearHint();
    this.hinted = play;
    if (isCardPlay(play)) {
      const { sources, to } = routeOf(rules, position, play);
      view.mark(
        'hint',
        sources.flatMap((source) => this.boxesOf(source)),
      );
      view.mark('target', sources.length > 1 ? [] : [view.topElement(to)]);
    } else if (play === 'stock') {
      view.mark('hint', [view.deck ?? view.topElement(rules.stock)]);
    }
  }

  /** Sends cards where the hint says, or else to their best place. A count of 0 means the pile's best. */
  tap(selection: Selection): void {
    const { rules, position } = this.view;
    const { from, count } = selection;
    if (!this.isPlaying || (from !== rules.stock && isEmpty(position, from))) return;
    const cards = { from, count: count || 1 };
    const card = topOf(position, from, cards.count) as Card;
    const visited = [...(this.tour && this.tour.card === card ? this.tour.visited : []), from];
    const hinted = this.hintFor(selection);
    const meant = hinted
      ? ({ kind: 'play', play: hinted } as const)
      : tap(rules, position, selection, visited);
    if (meant.kind === 'refusal') this.refuse(meant.refusal, cards);
    else if (meant.kind === 'pick') this.pick(cards, meant.partners);
    else {
      this.play(meant.play, cards);
      this.tour = { card, visited };
    }
  }

  /** A tap while cards are lifted. It places them, unless it is plainly meant for another card. */
  tapWhileLifted(selection: Selection, onOtherCard: () => void): void {
    const { rules, position } = this.view;
    const lifted = this.lifted as Selection;
    const { from, count } = selection;
    const isCard = count > 0 && !refuseLift(rules, position, selection);
    const takesCards = isColumn(rules, from) && isDropTarget(rules, from);
    const isOther =
      from === lifted.from
        ? count !== lifted.count
        : !takesCards && isRefusal(playOnto(rules, position, lifted, from));
    if (isCard && isOther) {
      this.clearMarks();
      onOtherCard();
      return;
    }
    this.place(from);
    // A refused place lets go, so that the next tap starts afresh.
    if (this.lifted === lifted) this.clearMarks();
  }

  /** Whether cards can be picked up. If they cannot, the player is told why. */
  canLift(selection: Selection): boolean {
    const { rules, position } = this.view;
    if (!this.isPlaying || isEmpty(position, selection.from)) return false;
    const refusal = refuseLift(rules, position, selection);
    if (refusal) this.refuse(refusal, selection);
    return !refusal;
  }

  lift(selection: Selection): void {
    if (!this.canLift(selection)) return;
    this.clearMarks();
    this.lifted = selection;
    this.view.mark('lifted', this.boxesOf(selection));
    const { rules, position } = this.view;
    const alone = rules.discard !== NO_PILE && playOnto(rules, position, selection, rules.discard);
    const pairs = alone && isRefusal(alone) && alone.refused === 'needs-partner';
    this.needs.notices.announce(
      this.say.lifted(this.narrator.selection(position, selection), pairs),
    );
  }

  /** Puts the lifted cards on a pile; on their own pile, puts them down again. */
  place(pile: Pile): void {
    if (this.lifted && pile !== this.lifted.from) this.putOn(this.lifted, pile);
    else this.putDown();
  }

  putOn(selection: Selection, pile: Pile): void {
    const { rules, position } = this.view;
    const play = playOnto(rules, position, selection, pile);
    if (!isRefusal(play)) this.play(play, selection);
    else if (selection.from === rules.stock && pile === rules.waste) this.play('stock');
    else this.refuse(play, selection);
  }

  putDown(): void {
    if (this.lifted) this.needs.notices.announce(this.say.putDown);
    this.clearMarks();
  }

  clearHint(): void {
    this.onHintCleared?.();
    this.onHintCleared = null;
    this.hinted = null;
    this.view.mark('hint');
    this.view.mark('target');
  }

  clearMarks(): void {
    this.lifted = null;
    this.clearHint();
    for (const mark of ['landed', 'lifted', 'blocked'] as const) this.view.mark(mark);
  }

  private get say(): Strings['say'] {
    return this.needs.strings.peek().say;
  }

  private get narrator(): Narrator {
    return new Narrator(this.needs.strings.peek(), this.view.rules);
  }

  private narrate(before: Position, play: Play): void {
    const after = this.view.position;
    this.needs.notices.announce(() => this.narrator.change(before, after, play));
  }

  private boxesOf(selection: Selection): HTMLElement[] {
    return this.view.spritesOf(selection).map(({ box }) => box);
  }

  private hintFor({ from, count }: Selection): Play | null {
    const { hinted, view } = this;
    if (!hinted || !isCardPlay(hinted)) return null;
    const { sources } = routeOf(view.rules, view.position, hinted);
    return sources.some((each) => each.from === from && count <= each.count) ? hinted : null;
  }

  /** Holds a card that needs a partner, and marks those that it has. */
  private pick(selection: Selection, partners: readonly Pile[]): void {
    this.lift(selection);
    this.view.mark(
      'target',
      partners.map((pile) => this.view.topElement(pile)),
    );
    if (partners.length === 0) this.needs.notices.notify(this.say.noPartner);
  }

  /** Runs a change to the game, and tells whether the position is now another. */
  private change(act: () => Refusal | null, selection?: Selection): boolean {
    const { view } = this;
    const before = this.game.state.peek();
    const refusal = act();
    if (this.game.state.peek() !== before) {
      this.needs.notices.clear();
      return true;
    }
    if (refusal) this.refuse(refusal, selection);
    if (refusal?.refused === 'empty-column' || refusal?.refused === 'too-few-cards') {
      const empty = view.rules.columns.filter((column) => isEmpty(view.position, column));
      view.mark(
        'blocked',
        empty.map((column) => view.topElement(column)),
      );
    }
    return false;
  }

  private refuse(refusal: Refusal, selection?: Selection): void {
    const { view, needs } = this;
    needs.notices.notify(explain(needs.strings.peek(), refusal));
    needs.playCue('refusal');
    if (selection?.count === 0) shake([view.pileElement(selection.from)]);
    else if (selection) shake(view.spritesOf(selection).map(({ paper }) => paper));
  }
}

import { type ReadonlySignal, signal } from '@preact/signals';
import type { HintClient } from '../../play/solving/hint-client.ts';
import type { HintResult } from '../../play/solving/hint-requests.ts';
import type { BoardController } from '../board/controller.ts';
import type { Strings } from '../i18n/strings.ts';
import type { Notices } from '../notices.ts';

/** An answer that takes longer than this is said to be on its way. */
const PATIENCE_MS = 600;

interface Needs {
  notices: Notices;
  strings: ReadonlySignal<Strings>;
}

/** What a press of Hint does: it asks the thread, and shows the answer if that still applies. */
export class HintPresses {
  /** The answer to the last press, for as long as it applies. */
  readonly shown = signal<HintResult | null>(null);
  /** The last press, until its marks are cleared by a move, a lifted card or the game's end. */
  private current: { nth: number; isAnswered: boolean } | null = null;

  constructor(private readonly client: HintClient) {}

  async press(controller: BoardController, { notices, strings }: Needs): Promise<void> {
    // A press while waiting is impatience, and must not skip the choice that is coming.
    if (!controller.isPlaying || this.current?.isAnswered === false) return;
    const press = { nth: this.current ? this.current.nth + 1 : 0, isAnswered: false };
    const { hint: words, say } = strings.peek();
    controller.clearMarks();
    notices.clear();
    this.current = press;
    const timer = setTimeout(() => notices.notify(words.looking), PATIENCE_MS);
    const stopWaiting = (): void => {
      clearTimeout(timer);
      if (notices.shown.peek() === words.looking) notices.clear();
    };
    controller.onHintCleared = () => {
      stopWaiting();
      this.current = null;
    };

    const { rules, position } = controller.view;
    const result = await this.client.ask({ game: rules.id, position, nth: press.nth });
    if (this.current !== press) return;
    controller.clearHint();
    if (!result) {
      notices.notify(say.hintNotLoaded);
      return;
    }
    if (result.kind === 'hint') controller.point(result.hint);
    else if (result.kind === 'lost') notices.announce(words.lost);
    this.current = { nth: press.nth, isAnswered: true };
    this.shown.value = result;
    controller.onHintCleared = () => {
      this.current = null;
      this.shown.value = null;
    };
  }
}

// What the lazy chunks provide. Only `make-services.ts` imports their files, so no screen imports its caller.
import type { ReadonlySignal, Signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Refusal } from '../../engine/refusals.ts';
import type { Settings } from '../../play/preferences/settings.ts';
import type { Reviews } from '../../play/review/reviews.ts';
import type { SyncServices, WinServices } from '../../play/services.ts';
import type { PastGames } from '../../play/session/chores.ts';
import type { Game } from '../../play/session/game.ts';
import type { Session } from '../../play/session/session.ts';
import type { HintClient } from '../../play/solving/hint-client.ts';
import type { BoardController } from '../board/controller.ts';
import type { BoardView } from '../board/view.ts';
import type { CelebrationRota } from '../celebration/rota.ts';
import type { HintPresses } from '../hint/presses.ts';
import type { Language } from '../i18n/language.ts';
import type { CoreStrings } from '../i18n/strings.ts';
import type { Router } from '../navigation/router.ts';
import type { Notices } from '../notices.ts';
import type { Sound } from '../sound.ts';
import type { ChunkLoader, Lazy } from './loader.ts';

export interface MenuChunk extends WinServices, SyncServices, PastGames {
  Menu: ComponentType<{ isStill?: boolean }>;
  DealLabel: ComponentType<{ game: Game }>;
  reviews: Reviews;
  sound: Sound;
  celebrations: CelebrationRota;
  hintClient: HintClient;
  hintPresses: HintPresses;
  explainRefusal(strings: CoreStrings, refusal: Refusal): string;
}

/** What a button asks of the board. */
export type Order = (controller: BoardController, newDeal: NewDealButton) => void;
export type EarlyInput = Event | Order;

export interface ControlNeeds {
  notices: Notices;
  router: Router;
  session: Session;
  language: Language;
  settings: Settings;
  loader: ChunkLoader;
  menuChunk: Lazy<MenuChunk>;
}

export interface BoardChunk {
  DrawButton: ComponentType<{ controller: BoardController }>;
  explainStanding(needs: ControlNeeds, game: Game): void;
  makeNewDeal(needs: ControlNeeds, game: Game): NewDealButton;
  makeController(needs: ControlNeeds, game: Game, view: BoardView): BoardController;
  listen(
    needs: ControlNeeds,
    controller: BoardController,
    newDeal: NewDealButton,
    early: EarlyInput[],
  ): () => void;
}

export interface NewDealButton {
  /** It has been pressed once, and asks for a second press. */
  isConfirming: ReadonlySignal<boolean>;
  press(): void;
  withdraw(): void;
}

export interface Controls {
  controller: BoardController;
  newDeal: NewDealButton;
}

export interface AidsProps extends Controls {
  wantsCoach: Signal<boolean>;
}

export interface PagesChunk {
  Pages: ComponentType;
  EndCard: ComponentType<Controls>;
  Aids: ComponentType<AidsProps>;
  Countdown: ComponentType<{ game: Game }>;
  Tally: ComponentType<{ game: Game }>;
}

// What the lazy chunks provide. Only `make-services.ts` names their files, so no screen imports its caller.
import type { Signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Refusal } from '../../engine/refusals.ts';
import type { Reviews } from '../../play/review/reviews.ts';
import type { SyncServices } from '../../play/services.ts';
import type { PastGames } from '../../play/session/chores.ts';
import type { Game } from '../../play/session/game.ts';
import type { HintClient } from '../../play/solving/hint-client.ts';
import type { BoardController } from '../board/controller.ts';
import type { HintPresses } from '../hint/presses.ts';
import type { CoreStrings } from '../i18n/strings.ts';
import type { Sound } from '../sound.ts';

export interface MenuChunk extends SyncServices, PastGames {
  Menu: ComponentType;
  DealLabel: ComponentType<{ game: Game }>;
  reviews: Reviews;
  sound: Sound;
  hintClient: HintClient;
  hintPresses: HintPresses;
  explainRefusal(strings: CoreStrings, refusal: Refusal): string;
}

export interface NewDealButton {
  /** It has been pressed once, and asks for a second press. */
  isConfirming: boolean;
  press(): void;
}

export interface EndCardProps {
  controller: BoardController;
  newDeal: NewDealButton;
}

export interface AidsProps extends EndCardProps {
  wantsCoach: Signal<boolean>;
}

export interface PagesChunk {
  Pages: ComponentType;
  EndCard: ComponentType<EndCardProps>;
  Aids: ComponentType<AidsProps>;
}

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { canFinish } from '../../engine/views.ts';
import type { Game } from '../../play/session/game.ts';
import { hasSolver } from '../../solver/solvable.ts';
import type { Order } from '../lazy/chunks.ts';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { Tool } from '../parts/Tool.tsx';
import { useCoreStrings, useServices } from '../services.ts';
import { useTrailing } from './useTrailing.ts';

interface Props {
  game: Game;
  order: (order: Order) => void;
  /** New deal asks for a second press. */
  isConfirming: boolean;
  onCoach: () => void;
}

export function Toolbar({ game, order, isConfirming, onCoach }: Props): JSX.Element {
  const { boardChunk, pagesChunk, notices } = useServices();
  const { rules } = game;
  const state = useTrailing(game.state);
  const { play } = useCoreStrings();
  const isAtDeal = useComputed(() => state.value.line.before === null);
  const hasNoRedo = useComputed(() => state.value.undone.length === 0);
  const offersFinish = useComputed(() => canFinish(rules, state.value.line.position));
  const pressCoach = (): void => (pagesChunk.hasFailed ? notices.notify(play.noCoach) : onCoach());
  return (
    <>
      <div class="toolbar">
        <Tool
          action="new-deal"
          icon={ICONS.deal}
          label={isConfirming ? play.confirmNewDeal : play.newDeal}
          urgent={isConfirming}
          once
          onPress={() => order((_, newDeal) => newDeal.press())}
        />
        <Tool
          action="restart"
          icon={ICONS.restart}
          label={play.restart}
          idle={isAtDeal}
          once
          onPress={() => order((board) => board.restart())}
        />
        {hasSolver(rules.id) && (
          <Tool action="coach" icon={ICONS.coach} label={play.coach} once onPress={pressCoach} />
        )}
        <Tool
          action="hint"
          icon={ICONS.hint}
          label={play.hint}
          onPress={() => order((board) => board.hint())}
        />
        <Tool
          action="redo"
          icon={ICONS.redo}
          label={play.redo}
          idle={hasNoRedo}
          onPress={() => order((board) => board.redo())}
        />
        <Tool
          action="undo"
          icon={ICONS.undo}
          label={play.undo}
          idle={isAtDeal}
          onPress={() => order((board) => board.undo())}
        />
      </div>
      {offersFinish.value && boardChunk.current.value && (
        <button
          type="button"
          class="button primary finish"
          data-action="finish"
          onClick={() => order((board) => board.play('finish'))}
        >
          <Icon path={ICONS.finish} />
          {play.finish}
        </button>
      )}
    </>
  );
}

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { canFinish } from '../../engine/views.ts';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { Tool } from '../parts/Tool.tsx';
import { useStrings } from '../services.ts';
import type { Controls } from './useControls.ts';
import { useTrailing } from './useTrailing.ts';

interface Props extends Controls {
  onCoach: () => void;
}

export function Toolbar({ controller, newDeal, onCoach }: Props): JSX.Element {
  const { game } = controller;
  const isConfirming = newDeal.isConfirming.value;
  const { rules } = game;
  const state = useTrailing(game.state);
  const { play } = useStrings();
  const isAtDeal = useComputed(() => state.value.line.before === null);
  const hasNoRedo = useComputed(() => state.value.undone.length === 0);
  const offersFinish = useComputed(() => canFinish(rules, state.value.line.position));
  return (
    <>
      <div class="toolbar">
        <Tool
          action="new-deal"
          icon={ICONS.deal}
          label={isConfirming ? play.confirmNewDeal : play.newDeal}
          urgent={isConfirming}
          once
          onPress={newDeal.press}
        />
        <Tool
          action="restart"
          icon={ICONS.restart}
          label={play.restart}
          idle={isAtDeal}
          once
          onPress={() => controller.restart()}
        />
        <Tool action="coach" icon={ICONS.coach} label={play.coach} once onPress={onCoach} />
        <Tool action="hint" icon={ICONS.hint} label={play.hint} onPress={() => controller.hint()} />
        <Tool
          action="redo"
          icon={ICONS.redo}
          label={play.redo}
          idle={hasNoRedo}
          onPress={() => controller.redo()}
        />
        <Tool
          action="undo"
          icon={ICONS.undo}
          label={play.undo}
          idle={isAtDeal}
          onPress={() => controller.undo()}
        />
      </div>
      {offersFinish.value && (
        <button
          type="button"
          class="button primary finish"
          data-action="finish"
          onClick={() => controller.play('finish')}
        >
          <Icon path={ICONS.finish} />
          {play.finish}
        </button>
      )}
    </>
  );
}

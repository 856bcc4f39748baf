import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { canFinish } from '../../engine/views.ts';
import { keepFocus } from '../focus.ts';
import { ICONS } from '../parts/Icon.tsx';
import { Tool } from '../parts/Tool.tsx';
import { useStrings } from '../services.ts';
import type { Controls } from './useControls.ts';
import { useTrailing } from './useTrailing.ts';

/**
 * Finish and Redo have places kept for them, so that no button moves under a finger. The keys keep
 * each button its element as they come and go, and with it the focus and a run of quick taps.
 */
export function Toolbar({ controller, newDeal }: Controls): JSX.Element {
  const { game } = controller;
  const state = useTrailing(game.state);
  const { play } = useStrings();
  const isAtDeal = useComputed(() => state.value.line.before === null);
  const hasRedo = useComputed(() => state.value.undone.length > 0).value;
  const offersFinish = useComputed(() => canFinish(game.rules, state.value.line.position)).value;
  const isRun = game.mode.value.kind === 'challenge';
  useLayoutEffect(() => keepFocus(), [hasRedo]);
  return (
    // Until the sheet has come, the second of two quick clicks lands on New again, and would deal.
    <div class="toolbar" data-guarded={newDeal.isAsking.value || undefined}>
      <Tool
        key="new"
        // While the sheet is open, its own button deals.
        action={newDeal.isAsking.value ? undefined : 'new-deal'}
        icon={isRun ? ICONS.giveUp : ICONS.deal}
        label={isRun ? play.giveUp : play.new}
        once
        onPress={newDeal.press}
      />
      {offersFinish ? (
        <Tool
          key="finish"
          action="finish"
          icon={ICONS.finish}
          label={play.finish}
          onPress={() => controller.play('finish')}
        />
      ) : (
        <span />
      )}
      <Tool
        key="hint"
        action="hint"
        icon={ICONS.hint}
        label={play.hint}
        once
        onPress={() => controller.hint()}
      />
      {hasRedo ? (
        <Tool
          key="redo"
          action="redo"
          icon={ICONS.redo}
          label={play.redo}
          onPress={() => controller.redo()}
        />
      ) : (
        <span />
      )}
      <Tool
        key="undo"
        action="undo"
        icon={ICONS.undo}
        label={play.undo}
        idle={isAtDeal}
        onPress={() => controller.undo()}
      />
    </div>
  );
}

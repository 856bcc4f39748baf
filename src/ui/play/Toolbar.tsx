import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { canFinish } from '../../engine/moves.ts';
import { tableText } from '../i18n/language.ts';
import { ICONS, Icon } from '../parts/Icon.tsx';
import type { Hand } from './hand.ts';

interface ToolProps {
  action: string;
  icon: string;
  label: string;
  /** It stays focusable when it has nothing to do, so the focus is never dropped. */
  idle?: ReadonlySignal<boolean>;
  urgent?: boolean;
  onPress: () => void;
}

export function Tool({ action, icon, label, idle, urgent, onPress }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class={urgent ? 'tool urgent' : 'tool'}
      data-action={action}
      aria-disabled={idle}
      onClick={onPress}
      // A key that is held down must not confirm what it has just asked for.
      onKeyDown={(event) => urgent && event.repeat && event.preventDefault()}
    >
      <Icon path={icon} />
      {label}
    </button>
  );
}

interface Props {
  hand: Hand;
  isConfirming: ReadonlySignal<boolean>;
  onNewDeal: () => void;
  onCoach: () => void;
}

export function Toolbar({ hand, isConfirming, onNewDeal, onCoach }: Props): JSX.Element {
  const { progress, position, rules } = hand.game;
  const { play } = tableText.value;
  const isAtDeal = useComputed(() => progress.value.line.before === null);
  const hasNoRedo = useComputed(() => progress.value.undone.length === 0);
  const offersFinish = useComputed(() => canFinish(rules, position.value));
  return (
    <>
      <div class="toolbar">
        <Tool
          action="new-deal"
          icon={ICONS.deal}
          label={isConfirming.value ? play.confirmNewDeal : play.newDeal}
          urgent={isConfirming.value}
          onPress={onNewDeal}
        />
        <Tool
          action="restart"
          icon={ICONS.restart}
          label={play.restart}
          idle={isAtDeal}
          onPress={() => hand.restart()}
        />
        <Tool action="coach" icon={ICONS.coach} label={play.coach} onPress={onCoach} />
        <Tool action="hint" icon={ICONS.hint} label={play.hint} onPress={() => hand.hint()} />
        <Tool
          action="redo"
          icon={ICONS.redo}
          label={play.redo}
          idle={hasNoRedo}
          onPress={() => hand.redo()}
        />
        <Tool
          action="undo"
          icon={ICONS.undo}
          label={play.undo}
          idle={isAtDeal}
          onPress={() => hand.undo()}
        />
      </div>
      {offersFinish.value && (
        <button
          type="button"
          class="button primary finish"
          data-action="finish"
          onClick={() => hand.play('finish')}
        >
          <Icon path={ICONS.finish} />
          {play.finish}
        </button>
      )}
    </>
  );
}

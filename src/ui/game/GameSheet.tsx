import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isRun, keepsSeedSecret } from '../../play/session/deals.ts';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { GiveUp } from '../challenges/GiveUp.tsx';
import { mentionGame } from '../i18n/game-names.ts';
import type { Strings } from '../i18n/strings.ts';
import { pathOf } from '../navigation/paths.ts';
import { NewGameSheet } from '../new-game/NewGameSheet.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { ShareDeal } from '../parts/Share.tsx';
import { Tool } from '../parts/Tool.tsx';
import { GameRules } from '../rules/GameRules.tsx';
import { useStrings } from '../services.ts';
import type { Controls } from './useControls.ts';

const SHEET_ICONS = {
  rules: 'M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  restart: 'M4 4v5h5M4 9a8.5 8.5 0 1 1 .3 7',
};

function describeMode({ options, practice }: Strings, game: GameInPlay): string {
  const mode = game.mode.value;
  if (mode.kind === 'practice') return practice[mode.reason];
  return mode.kind === 'untimed' ? practice.untimed : options.means[mode.kind];
}

/** What is behind the game's name and New: this game's rarer commands, and the next deal. */
export function GameSheet({ controller, newDeal }: Controls): JSX.Element {
  const strings = useStrings();
  const { nav, options, review } = strings;
  const { game } = controller;
  const deal = game.deal.peek();
  const title = mentionGame(strings, deal.game);
  const [showsRules, setShowsRules] = useState(false);
  const close = (): void => {
    newDeal.isAsking.value = false;
  };
  const restart = (): void => {
    close();
    game.resume();
    controller.restart();
  };

  if (showsRules)
    return (
      <Dialog key="rules" title={title} look="rules" onClose={close}>
        <GameRules game={deal.game} />
      </Dialog>
    );
  const commands = (
    <>
      <p class="note">{describeMode(strings, game)}</p>
      <div class="tools">
        <Tool
          action="rules"
          icon={SHEET_ICONS.rules}
          label={nav.rules}
          onPress={() => setShowsRules(true)}
        />
        <Tool
          action="restart"
          icon={SHEET_ICONS.restart}
          label={options.restart}
          idle={game.state.value.line.before === null}
          once
          onPress={restart}
        />
        <a class="tool" href={pathOf({ screen: 'settings' })}>
          <Icon path={ICONS.settings} />
          {nav.settings}
        </a>
      </div>
    </>
  );
  if (isRun(deal))
    return (
      <Dialog title={title} onClose={close}>
        {commands}
        <GiveUp run={deal} />
      </Dialog>
    );
  return (
    <NewGameSheet inHand={{ deal, replace: newDeal.deal }} title={title} onClose={close}>
      {commands}
      <div class="links">
        {deal.isBegun && <a href={pathOf({ screen: 'review', id: deal.id })}>{review.title}</a>}
        {!keepsSeedSecret(deal) && <ShareDeal deal={deal} />}
      </div>
    </NewGameSheet>
  );
}

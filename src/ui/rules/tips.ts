import {
  type BuildingGame,
  type ClearingGame,
  type Declaration,
  turningStockOf,
} from '../../engine/declaration.ts';
import type { Strings } from '../i18n/strings.ts';

type Tip = keyof Strings['rules']['tips'];
/** Whether each is good advice in a game. */
type Advice = Partial<Record<Tip, boolean>>;

function buildingAdvice(game: BuildingGame): Advice {
  const { faceDown, moves, emptyColumn, home, cells, stock } = game;
  const isRunInSuit = moves === 'run-in-suit';
  return {
    digDeep: !!faceDown && moves === 'run',
    turnUpFirst: !!faceDown && moves === 'any-face-up' && home !== 'whole-runs',
    keepKing: emptyColumn === 'king' && !cells,
    inSuit: isRunInSuit,
    guardColumn: emptyColumn === 'anything' && (isRunInSuit || !stock),
    tidyFirst: !!stock && 'dealsRow' in stock,
    freeCells: !!cells,
    emptyEarly: emptyColumn === 'anything' && turningStockOf(game)?.passes === 1,
  };
}

function clearingAdvice({ takes }: ClearingGame): Advice {
  return {
    layoutPairs: takes === 'thirteen',
    longChain: takes.startsWith('neighbour'),
    saveQueens: takes === 'neighbour',
  };
}

export function tipsFor({ rules }: Strings, game: Declaration): string[] {
  const advice = game.kind === 'building' ? buildingAdvice(game) : clearingAdvice(game);
  return (Object.keys(advice) as Tip[]).filter((tip) => advice[tip]).map((tip) => rules.tips[tip]);
}

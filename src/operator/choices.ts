import type { Decision } from '../protocol/operator.ts';
import { type Item, isWin } from './desk.ts';

/** A button of a card. */
export interface Choice {
  action: string;
  label: string;
  decision: Decision;
  /** What was done, given how many wins it concerned. */
  describe(wins: number): string;
}

const taking = (wins: number): string =>
  wins === 0 ? '' : `, which took ${wins} ${wins === 1 ? 'win' : 'wins'}`;

/** A name can be banned apart from its player, which is how a rename is turned down. */
export function choicesFor(item: Item): Choice[] {
  const { name, playerId, reasons } = item;
  const isNameAtFault = reasons.some((reason) => reason.endsWith('-name'));
  const choices: (Choice | null)[] = [
    {
      action: 'approve',
      label: 'Approve',
      decision: isWin(item)
        ? { to: 'approve', winId: item.winId, name }
        : { to: 'approve', playerId: item.playerId, name: item.name },
      describe: () => 'You approved it',
    },
    isWin(item)
      ? {
          action: 'remove',
          label: 'Remove',
          decision: { to: 'remove', winId: item.winId },
          describe: () => 'You removed it',
        }
      : null,
    playerId
      ? {
          action: 'ban',
          label: 'Ban player',
          decision: { to: 'ban', playerId },
          describe: (wins) => `You banned the player${taking(wins)}`,
        }
      : null,
    name && (!playerId || isNameAtFault)
      ? {
          action: playerId ? 'ban-name' : 'ban',
          label: 'Ban name',
          decision: { to: 'ban', name },
          describe: (wins) => `You banned the name for everyone${taking(wins)}`,
        }
      : null,
  ];
  return choices.filter((choice) => choice !== null);
}

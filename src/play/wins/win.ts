// A win for the leaderboards, as the screens tell of it.
import { dayOnEarth, parseDate } from '../../protocol/periods.ts';
import { dateOf } from '../../storage/deal.ts';
import {
  isWithdrawn,
  keysOf,
  type LocalPlayer,
  ownerOf,
  type Roster,
} from '../../storage/roster.ts';
import { followRoster } from '../../sync/delivery.ts';
import type { ListedWin } from '../../sync/wins.ts';

export { awaitsOperator, isRefusedForGood } from '../../sync/delivery.ts';

export type WinState = 'waiting' | 'needs-name' | 'ranked' | 'held' | 'refused' | 'taken-off';

export interface Win extends ListedWin {
  state: WinState;
  /** Its player, if they are one of this device's. */
  player?: LocalPlayer;
  /** Whose row it has, or is to have. */
  owner: { id?: string; name: string; country: string } | null;
  /** It is off the leaderboards by its player's wish, or on its way off. */
  isWithdrawn: boolean;
}

function stateOf({ delivery }: ListedWin, roster: Roster): WinState {
  const { status, reply } = delivery;
  const player = ownerOf(delivery, roster);
  if (status.kind === 'refused') return 'refused';
  if (isWithdrawn(delivery, roster)) {
    const isErasing = player && keysOf(roster, player).some(({ isWaiting }) => isWaiting);
    return status.kind === 'waiting' || isErasing ? 'waiting' : 'taken-off';
  }
  // One that only follows its player from a plain name to their key stands meanwhile.
  const hasPlainName = reply?.player && !reply.player.id;
  if (status.kind === 'waiting' && (status.insists || !hasPlainName)) return 'waiting';
  if (!reply?.player) return 'needs-name';
  return reply.held && !reply.shownAs ? 'held' : 'ranked';
}

export function describeWin(listed: ListedWin, roster: Roster): Win {
  const win = { ...listed, delivery: followRoster(listed.delivery, roster) };
  const { delivery } = win;
  const player = ownerOf(delivery, roster);
  const { owner, reply } = delivery;
  // A win cannot move to a refused name, so it stays with whoever has it.
  const isStuck = player?.profile && player.problem === 'banned' && reply?.player?.id !== player.id;
  const other = owner.kind === 'stranger' || isStuck ? reply?.player : null;
  // The roster is later than the reply, for any player whom it has.
  const known =
    player?.problem === 'banned' ? roster.players.find(({ id }) => id === other?.id) : player;
  return {
    ...win,
    player,
    state: stateOf(win, roster),
    owner: known?.profile ? { ...known.profile, id: known.id } : (other ?? null),
    isWithdrawn: isWithdrawn(delivery, roster),
  };
}

/** Whether it would take a name if the player saved one. */
export function lacksName({ owner, isWithdrawn, state }: Win): boolean {
  return !owner && !isWithdrawn && state !== 'refused';
}

/** Whether anyone can watch it. A daily win's replay is private until its day has ended everywhere. */
export function isPublic(win: Win): boolean {
  const day = parseDate(dateOf(win) ?? '');
  return win.state === 'ranked' && (day === null || Date.now() >= dayOnEarth(day).endsAt);
}

export function countIn(wins: Win[] | null, state: WinState): number {
  return wins?.filter((win) => win.state === state).length ?? 0;
}

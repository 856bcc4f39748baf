import type { GameId } from '../../engine/games.ts';
import {
  canContinue,
  isOpen,
  isRelaxed,
  type Open,
  overdueMs,
  type Summary,
  statusOf,
} from '../../play/session/deals.ts';
import { useTicking } from '../parts/useTicking.ts';
import { useServices } from '../services.ts';

/** A game whose time is up can be played on untimed, and is offered for this long. */
const OFFERED_OVERDUE_MS = 86_400_000;

interface WaitingGames {
  /** Those in which a move has been made, the last seen first. */
  begun: Open<Summary>[];
  /** The one that a game's own link goes back to. */
  behind(game: GameId): Open<Summary> | undefined;
}

export function useWaitingGames(): WaitingGames {
  const { records, settings } = useServices();
  const { relaxed } = settings.current.value;
  const open = (records.deals.value ?? [])
    .filter(isOpen)
    .sort((a, b) => b.outcome.seenAt - a.outcome.seenAt);
  useTicking(() => open.map(statusOf).join());
  const begun = open.filter(({ isBegun }) => isBegun);
  return {
    begun: begun.filter((deal) => overdueMs(deal) < OFFERED_OVERDUE_MS),
    behind: (game) =>
      [...begun, ...open].find(
        (deal) =>
          deal.game === game &&
          deal.origin.kind === 'new' &&
          isRelaxed(deal) === relaxed &&
          canContinue(deal, settings.wantedDeals),
      ),
  };
}

import { dealId, isInMainSlot, type SavedGame } from '../../play/session/saved-games.ts';
import { pathOf } from '../navigation/paths.ts';

/** For a game that is still being played. One from New deal goes by its game, to keep its seed secret. */
export function reviewPath(saved: SavedGame): string {
  return pathOf({ screen: 'review', id: isInMainSlot(saved) ? saved.game : dealId(saved) });
}

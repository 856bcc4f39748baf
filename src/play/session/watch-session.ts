import { backUp } from '../../storage/unload-backup.ts';
import type { PlayServices } from '../services.ts';

const TICK_MS = 200;

/** Keeps the open games in step with the page: shown, hidden, closed, or told of a takeover. */
export function watchSession({ session, database, changes, deals }: PlayServices): void {
  function backUpIfUnsaved(): void {
    if (deals.held.length > 0) backUp(deals.held);
  }

  setInterval(() => {
    if (!document.hidden) for (const game of session.games) game.tick();
  }, TICK_MS);

  document.addEventListener('visibilitychange', () => {
    // A phone may end a hidden page with no further event.
    if (document.hidden) backUpIfUnsaved();
    for (const game of session.games) game.setHidden(document.hidden);
  });
  addEventListener('pagehide', ({ persisted }) => {
    backUpIfUnsaved();
    if (!persisted) return;
    database.park(new Promise((resolve) => addEventListener('pageshow', resolve, { once: true })));
  });
  changes.listen((change) => session.follow(change.deals ?? []));
}

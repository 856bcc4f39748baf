import { opensAtLaunch } from './play/session/saved-games.ts';
import { unfinishedGames } from './play/session/unfinished.ts';
import { resumePath } from './ui/navigation/paths.ts';
import type { Services } from './ui/services.ts';

/** A launch at `/` goes back to the game in progress, since its clock is running. */
export async function returnToGame({ router, session, settings }: Services): Promise<void> {
  const { relaxed } = settings.current.peek();
  const saved = (await unfinishedGames(session)).find((each) => opensAtLaunch(each, relaxed));
  if (saved && router.visit.peek().route.screen === 'menu') router.replace(resumePath(saved));
}

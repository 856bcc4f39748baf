import { stillMenu } from '../page/handover.ts';
import { opensAtLaunch } from '../play/session/deals.ts';
import { watchSession } from '../play/session/watch-session.ts';
import { ignoreStrayPresses } from '../ui/input/stray-presses.ts';
import { resumePath } from '../ui/navigation/paths.ts';
import type { Services } from '../ui/services.ts';
import { applyTheme, PREFERS_DARK } from '../ui/theme.ts';
import { SCREENS } from './screens.ts';

/** How long the player is told that another language stands in for theirs. */
const STAND_IN_NOTICE_MS = 6_000;

function watchSettings({ settings }: Services): void {
  settings.current.subscribe(applyTheme);
  matchMedia(PREFERS_DARK).addEventListener('change', () => applyTheme(settings.current.peek()));
  addEventListener('storage', () => settings.reload());
}

async function loadWords({ language, loader }: Services): Promise<void> {
  await loader.need(() => language.load('core'));
  language.watch();
}

/** Settings goes on saying so, and play need not wait. */
function tellOfStandIn({ language, loader }: Services): void {
  const untilMs = performance.now() + STAND_IN_NOTICE_MS;
  void loader.need(async () => {
    if (language.isWaiting && performance.now() < untilMs) throw new Error('Words are missing');
  });
}

/** A launch at `/` goes back to the game in progress, since its clock is running. */
async function returnToGame({ router, session, settings }: Services): Promise<void> {
  const isAtMenu = (): boolean => router.visit.peek().route.screen === 'menu';
  if (!isAtMenu() || !router.isLaunch) return;
  const { relaxed } = settings.current.peek();
  const deal = (await session.listOpen()).find((each) => opensAtLaunch(each, relaxed));
  if (deal && isAtMenu()) router.replace(resumePath(deal));
}

/** The menu that came in the HTML serves until the live one can take over, or the player leaves it. */
function outlastStillMenu({ router, loader, screens }: Services): Promise<void> {
  return new Promise((resolve) => {
    void loader.need(() => screens.load(SCREENS.menu)).then(resolve);
    router.visit.subscribe(({ route }) => route.screen !== 'menu' && resolve());
  });
}

/** Sets the services going. Resolves once the first screen can be drawn. */
export async function launch(services: Services): Promise<void> {
  const { installation, router, loader, faces } = services;
  // Whichever screen comes first will wait for these.
  void faces.prepare();
  ignoreStrayPresses();
  installation.watchOffer();
  router.watch();
  watchSettings(services);
  watchSession(services);
  await Promise.all([
    loadWords(services),
    returnToGame(services).catch(console.error),
    stillMenu() && outlastStillMenu(services),
  ]);
  router.visit.subscribe(() => loader.endWaits());
  tellOfStandIn(services);
}

import { render } from 'preact';
import { makeServices } from './make-services.ts';
import { stillMenu } from './page/handover.ts';
import { watchSession } from './play/session/watch-session.ts';
import { App } from './ui/App.tsx';
import { ignoreStrayPresses } from './ui/input/stray-presses.ts';
import { type Services, ServicesContext } from './ui/services.ts';
import { watchTheme } from './ui/theme.ts';
import './ui/art/backs.css';
import './ui/styles/base.css';
import './ui/styles/board.css';
import './ui/styles/game.css';
import './ui/art/tables.css';

/** Of what the app needs, these came last: in Safari 15.4. */
function isSupported(): boolean {
  return typeof BroadcastChannel === 'function' && typeof [].at === 'function';
}

async function launch(services: Services): Promise<void> {
  const { router, loader } = services;
  if (router.visit.peek().route.screen !== 'menu' || !router.isLaunch) return;
  if (await loader.tryFetch('launch')) await (await import('./launch.ts')).returnToGame(services);
}

/** The menu that came in the HTML serves until the live one can take over, or the player leaves it. */
function outlastStillMenu({ router, menuChunk }: Services): Promise<void> {
  return new Promise((resolve) => {
    void menuChunk.load().then(resolve);
    router.visit.subscribe(({ route }) => route.screen !== 'menu' && resolve());
  });
}

async function start(): Promise<void> {
  const services = makeServices(window.headStart);
  const { installation, router, settings, language, winsChunk } = services;
  ignoreStrayPresses();
  installation.watchOffer();
  router.watch();
  watchTheme(settings);
  watchSession(services, () => !!winsChunk.current.peek()?.winStore.hasUnsaved);
  addEventListener('storage', () => settings.reload());
  const { route } = router.visit.peek();
  // The game's screen asks again, and shows any failure.
  if (route.screen === 'play') services.loadRules(route.game).catch(() => {});
  await Promise.all([
    language.watch(),
    launch(services).catch(console.error),
    stillMenu() && outlastStillMenu(services),
  ]);
  // Preact takes over the still menu's elements, so a press or the focus on one is not lost.
  render(
    <ServicesContext.Provider value={services}>
      <App />
    </ServicesContext.Provider>,
    document.body,
  );
}

// The page's own words about older browsers show by themselves if this script never gets here.
const tooOld = document.getElementById('too-old');
if (isSupported()) {
  tooOld?.remove();
  void start();
} else {
  tooOld?.classList.add('certain');
  tooOld?.removeAttribute('hidden');
}

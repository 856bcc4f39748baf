import { render } from 'preact';
import { makeServices } from './make-services.ts';
import { opensAtLaunch } from './play/session/saved-games.ts';
import { watchSession } from './play/session/watch-session.ts';
import { App } from './ui/App.tsx';
import { ignoreStrayPresses } from './ui/input/stray-presses.ts';
import { resumePath } from './ui/navigation/routes.ts';
import { type Services, ServicesContext } from './ui/services.ts';
import { watchTheme } from './ui/theme.ts';
import './ui/art/backs.css';
import './ui/styles/base.css';
import './ui/styles/board.css';
import './ui/styles/game.css';

/** Of what the app needs, these came last: in Safari 15.4. */
function isSupported(): boolean {
  return typeof BroadcastChannel === 'function' && typeof [].at === 'function';
}

/** A launch at `/` goes back to the game in progress, since its clock is running. */
async function returnToGame({ router, session, settings }: Services): Promise<void> {
  if (router.visit.peek().route.screen !== 'menu' || !router.isLaunch) return;
  const { relaxed } = settings.current.peek();
  const saved = (await session.unfinished()).find((each) => opensAtLaunch(each, relaxed));
  if (saved) router.replace(resumePath(saved));
}

async function start(): Promise<void> {
  const services = makeServices();
  const { installation, router, settings, language, profile } = services;
  ignoreStrayPresses();
  installation.watchOffer();
  router.watch();
  watchTheme(settings);
  watchSession(services);
  addEventListener('storage', () => settings.reload());
  void profile.load();
  await Promise.all([language.watch(), returnToGame(services)]);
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
}

// Runs inside the page. The HTML holds a still menu: a newcomer's, in English. This makes it right
// for the reader, or takes it away, before it is seen.
import { matchLanguage } from '../ui/i18n/match.ts';
import { onBareEnter } from '../ui/input/enter.ts';
import { stillMenu } from './handover.ts';
import { isNewcomer } from './newcomer.ts';

const root = document.documentElement;

/** Keeps the menu unseen until the whole page has come, and then puts this in its place. */
function replaceMenu(markup: () => string): void {
  root.classList.add('starting');
  const replace = (): void => {
    (stillMenu() as HTMLElement).outerHTML = markup();
    root.classList.remove('starting');
  };
  document.addEventListener('readystatechange', replace, { once: true });
}

function showMenu(): void {
  const { tag, dir } = matchLanguage(null, navigator.languages);
  if (tag !== root.lang)
    replaceMenu(() => document.getElementById(`menu-${tag}`)?.textContent ?? '');
  Object.assign(root, { lang: tag, dir });
  root.dataset.theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  onBareEnter(() => stillMenu()?.querySelector('a')?.click());
  // A link may be followed by a whole new load. Back from there is then no launch, which would
  // return to the game.
  addEventListener(
    'click',
    () => stillMenu() && !history.state && history.replaceState({ within: true }, ''),
    true,
  );
}

if (location.pathname === '/' && isNewcomer()) showMenu();
else replaceMenu(() => '');

// Runs inside the page, after `start.ts`. The HTML holds a still menu: a newcomer's, in English.
// This makes it right for the reader, or takes it away, before it is seen.
import { onBareEnter } from '../ui/input/enter.ts';
import { stillMenu } from './handover.ts';
import { isNewcomer } from './newcomer.ts';
import { whenParsed } from './parsed.ts';
import '../ui/styles/controls.css';
import '../ui/styles/menu.css';

const root = document.documentElement;

/** Keeps the menu unseen until the whole page has come, and then puts this in its place. */
function replaceMenu(markup: () => string): void {
  root.classList.add('starting');
  whenParsed(() => {
    (stillMenu() as HTMLElement).outerHTML = markup();
    root.classList.remove('starting');
  });
}

function showMenu(): void {
  if (root.lang !== 'en')
    replaceMenu(() => document.getElementById(`menu-${root.lang}`)?.textContent ?? '');
  onBareEnter(() => stillMenu()?.querySelector<HTMLElement>('.lead')?.click());
  // A link may be followed by a whole new load. Back from there is then no launch, which would
  // return to the game.
  addEventListener(
    'click',
    () => stillMenu() && !history.state && history.replaceState({ within: true }, ''),
    true,
  );
}

if (location.pathname === '/' && isNewcomer() && root.classList.contains('supported')) showMenu();
else replaceMenu(() => '');

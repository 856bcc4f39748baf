// Runs inside the page. The HTML holds a still menu: a newcomer's, in English. This makes it right
// for the reader, or takes it away, before it is seen.
import { LANGUAGES } from '../play/preferences/languages.ts';
import { localDay } from '../play/records/local-day.ts';
import { makeDate } from '../protocol/periods.ts';
import { matchLanguage } from '../ui/i18n/match.ts';
import { onBareEnter } from '../ui/input/enter.ts';
import { stillMenu } from './handover.ts';
import { isNewcomer } from './newcomer.ts';

const root = document.documentElement;

function whenParsed(work: () => void): void {
  document.addEventListener('readystatechange', work, { once: true });
}

/** Keeps the menu unseen until the whole page has come, and then puts this in its place. */
function replaceMenu(markup: () => string): void {
  root.classList.add('starting');
  whenParsed(() => {
    (stillMenu() as HTMLElement).outerHTML = markup();
    root.classList.remove('starting');
  });
}

function showMenu(): void {
  const { tag, dir } = matchLanguage(LANGUAGES, null, navigator.languages);
  if (tag !== root.lang)
    replaceMenu(() => document.getElementById(`menu-${tag}`)?.textContent ?? '');
  whenParsed(() => {
    (document.querySelector('.todays-deal') as HTMLAnchorElement).href +=
      `/${makeDate(localDay())}`;
  });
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

/** The page is then blank if the script cannot run, so it needs its words about older browsers. */
function removeMenu(): void {
  replaceMenu(() => '');
  whenParsed(() => document.getElementById('too-old')?.removeAttribute('hidden'));
}

if (location.pathname === '/' && isNewcomer()) showMenu();
else removeMenu();

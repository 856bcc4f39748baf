import type { EarlyTicket } from '../sync/tickets.ts';
import type { Loader } from '../ui/loading/loader.ts';
import type { Files } from './files.ts';

/** What the page's own script hands to the app. */
export interface Handover {
  files: Files;
  loader: Loader;
  ticket?: EarlyTicket;
}

declare global {
  interface Window {
    page: Handover;
  }
}

/** The menu that came in the HTML, if it is on screen and the live one has not replaced it. */
export function stillMenu(): HTMLElement | null {
  return document.querySelector('main.still');
}

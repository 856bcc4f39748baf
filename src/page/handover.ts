import type { EarlyTicket } from '../sync/tickets.ts';

/** The requests that the page began before the first script came. One that failed gives null. */
export interface HeadStart {
  files: Record<string, Promise<Response | null>>;
  ticket?: EarlyTicket;
}

declare global {
  interface Window {
    headStart?: HeadStart;
  }
}

/** The menu that came in the HTML, if it is on screen and the live one has not replaced it. */
export function stillMenu(): HTMLElement | null {
  return document.querySelector('main.still');
}

import type { Summary } from './deal.ts';

/** What has been written. A change to a few deals comes with their summaries. */
export interface Change {
  deals?: Summary[];
  /** The roster, or the friends. */
  players?: true;
  challenges?: true;
}

export const EVERYTHING: Change = { deals: [], players: true, challenges: true };

/** Tells this page, other tabs and the service worker of each change to the player's records. */
export class Changes {
  private readonly channel = new BroadcastChannel('solitaire-th/changes');
  private readonly listeners: ((change: Change) => void)[] = [];

  tell(change: Change): void {
    this.channel.postMessage(change);
    for (const listener of this.listeners) listener(change);
  }

  listen(listener: (change: Change) => void): void {
    this.listeners.push(listener);
    this.channel.addEventListener('message', (event) => listener(event.data));
  }
}

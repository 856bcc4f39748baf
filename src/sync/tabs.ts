/** What one tab, or the service worker, tells the others. */
export type TabNews = { claimed: string } | { winsChanged: true };

const channel = new BroadcastChannel('solitaire-th');

export function tellTabs(news: TabNews): void {
  channel.postMessage(news);
}

export function hearTabs(listener: (news: TabNews) => void): void {
  channel.addEventListener('message', (event: MessageEvent<TabNews>) => listener(event.data));
}

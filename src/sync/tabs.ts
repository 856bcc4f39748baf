/** What one tab, or the service worker, tells the others. Older builds speak it too. */
export type TabNews = { claimed: string } | { winsChanged: true } | { mergedAt: number };

export class TabChannel {
  private readonly channel = new BroadcastChannel('solitaire-th');

  tell(news: TabNews): void {
    this.channel.postMessage(news);
  }

  listen(listener: (news: TabNews) => void): void {
    this.channel.addEventListener('message', (event) => listener(event.data));
  }
}

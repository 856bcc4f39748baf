import { effect } from '@preact/signals';
import type { TabChannel } from '../../sync/tabs.ts';
import type { MyWins } from './my-wins.ts';
import type { SyncScheduler } from './sync-scheduler.ts';

/** Tries the queue at launch, on coming to the front and on reconnection. */
export function watchWins(sync: SyncScheduler, myWins: MyWins, tabs: TabChannel): void {
  addEventListener('online', () => void sync.resume());
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) sync.handOver();
    else void sync.resume();
  });
  effect(() => {
    if (!myWins.isAtRisk.value) return undefined;
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  });
  tabs.listen((news) => {
    if ('winsChanged' in news) void sync.refresh();
    if ('mergedAt' in news) myWins.mergedAt.value = news.mergedAt;
  });
  void sync.start();
}

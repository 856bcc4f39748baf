import { effect } from '@preact/signals';
import { type Change, EVERYTHING } from '../../storage/changes.ts';
import { isUnsentRun } from '../../storage/deal.ts';
import type { PlayServices, SyncServices } from '../services.ts';

/** Keeps the records in step with every tab, and tries the queue whenever that may help. */
export function watchRecords(services: PlayServices & SyncServices): void {
  const { changes, records, profile, friends, challenges, sync } = services;
  // Once each, since storage that is failing tells of its deals at every write.
  const endedRuns = new Set<string>();
  function follow(change: Change): void {
    const { deals, players } = change;
    for (const { id, outcome } of deals?.filter(isUnsentRun) ?? []) {
      const ending = `${id} ${outcome.kind}`;
      if (!endedRuns.has(ending)) void sync.sendNewRun(id);
      endedRuns.add(ending);
    }
    if (change.challenges) void challenges.load();
    if (deals) void records.refresh();
    if (players) void Promise.all([profile.load(), friends.load()]);
  }
  changes.listen(follow);
  follow(EVERYTHING);

  addEventListener('online', () => void sync.resume());
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return sync.handOver();
    // A page that was asleep has missed the news.
    follow(EVERYTHING);
    void sync.resume();
  });
  effect(() => {
    if (!records.isAtRisk.value) return undefined;
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  });
  void sync.start();
}

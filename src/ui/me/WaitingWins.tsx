import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { awaitsOperator } from '../../play/wins/win.ts';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import { SyncNow } from '../wins/SyncNow.tsx';

/** What is yet to reach the server. With nothing waiting, it shows only if it `isAskedFor`. */
export function WaitingWins({ isAskedFor }: { isAskedFor: boolean }): JSX.Element {
  const { records, profile, disputes, sync } = useServices();
  const { wins: words, menu } = useStrings();
  const all = records.wins.value;
  const isLoaded = all !== null;
  useEffect(() => {
    if (all?.some(({ delivery }) => awaitsOperator(delivery))) void sync.askAfterWins();
  }, [isLoaded]);

  function describeQueue(): string | null {
    const [waiting, disputed] = [records.waiting.value, disputes.ids.value.length];
    if (waiting > 0) return menu.waiting(waiting);
    if (profile.hasChangeWaiting.value) return menu.changeWaiting;
    return disputed > 0 ? words.toRetry(disputed) : null;
  }

  const queued = describeQueue();
  // It stays once shown, to say that all was sent.
  const isShown = useRef(false);
  isShown.current ||= isAskedFor || queued !== null;
  return (
    <>
      {isShown.current && (
        <p class="banner">
          <span role="status">{isLoaded && <Text>{queued ?? words.noneWaiting}</Text>}</span>
          <SyncNow />
        </p>
      )}
      {records.isAtRisk.value && <p class="warning">{words.atRisk}</p>}
      {records.damaged.value > 0 && <p class="warning">{words.damaged(records.damaged.value)}</p>}
    </>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';

/** The Sync now button, with the progress of a try that is getting answers, and how it ended. */
export function SyncNow(): JSX.Element {
  const { sync, records, profile, disputes } = useServices();
  const { menu, failures } = useStrings();
  const [wasPressed, setWasPressed] = useState(false);
  const progress = sync.progress.value;
  const failure = sync.failure.value;
  const isLeftOver =
    records.waiting.value > 0 || profile.hasChangeWaiting.value || disputes.ids.value.length > 0;
  const outcome = failure ? failures[failure] : isLeftOver ? menu.notTaken : menu.synced;

  function press(): void {
    setWasPressed(true);
    void sync.askAfterWins();
  }

  return (
    <>
      <span class="sync">
        {progress && progress.done > 0 && progress.total > 1 && (
          <label>
            <Text>{menu.sending(progress.done, progress.total)}</Text>
            <progress value={progress.done} max={progress.total} />
          </label>
        )}
        <button type="button" class="button" aria-busy={progress !== null} onClick={press}>
          {menu.syncNow}
        </button>
      </span>
      <span class="sync-outcome" role="status">
        {wasPressed && <Text>{progress ? menu.trying : outcome}</Text>}
      </span>
    </>
  );
}

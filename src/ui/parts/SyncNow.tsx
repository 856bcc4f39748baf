import type { JSX } from 'preact';
import { syncNow, syncProgress } from '../../play/syncing.ts';
import { tableText } from '../i18n/language.ts';

/** The Sync now button, with the progress of a try that is getting answers. */
export function SyncNow(): JSX.Element {
  const { menu } = tableText.value;
  const progress = syncProgress.value;
  return (
    <span class="sync">
      {progress && progress.done > 0 && progress.total > 1 && (
        <label>
          {menu.sending(progress.done, progress.total)}
          <progress value={progress.done} max={progress.total} />
        </label>
      )}
      <button type="button" class="button" aria-busy={progress !== null} onClick={syncNow}>
        {menu.syncNow}
      </button>
    </span>
  );
}

import type { JSX } from 'preact';
import { applyUpdate, updateIsReady } from '../../offline/updates.ts';
import { winsAtRisk } from '../../play/syncing.ts';
import { tableText } from '../i18n/language.ts';

/** Shown between games, and not while a reload would lose a win that is only in memory. */
export function UpdateOffer(): JSX.Element | null {
  const { update } = tableText.value;
  if (!updateIsReady.value || winsAtRisk.value) return null;
  return (
    <p class="banner" role="status">
      {update.ready}
      <button type="button" class="button primary" onClick={applyUpdate}>
        {update.apply}
      </button>
    </p>
  );
}

import type { JSX } from 'preact';
import { install, installOffer, needsInstallSteps } from '../../offline/install.ts';
import { holdsFiles } from '../../offline/updates.ts';
import { holdsTicket, waitingWins, wins } from '../../play/syncing.ts';
import { tableText } from '../i18n/language.ts';
import { Icon } from '../parts/Icon.tsx';
import { SyncNow } from '../parts/SyncNow.tsx';
import { UpdateOffer } from '../parts/UpdateOffer.tsx';

function InstallSteps(): JSX.Element {
  const { install: words } = tableText.value;
  return (
    <details class="banner">
      <summary>{words.button}</summary>
      {waitingWins.value.length > 0 ? (
        <p>{words.sendFirst}</p>
      ) : (
        <ol>
          {words.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      )}
    </details>
  );
}

/** Whatever needs the player's attention between games, and whether a flight is provided for. */
export function MenuStatus(): JSX.Element {
  const { menu, install: installWords } = tableText.value;
  const waiting = waitingWins.value.length;
  const unnamed = wins.value.filter((win) => !win.player && win.state !== 'refused').length;
  const isReady = holdsFiles.value && holdsTicket.value;
  return (
    <footer>
      <UpdateOffer />
      {unnamed > 0 && (
        <p class="banner">
          {menu.unnamed(unnamed)}
          <a class="button" href="/wins">
            {menu.giveName}
          </a>
        </p>
      )}
      {waiting > 0 && (
        <p class="banner">
          {menu.waiting(waiting)}
          <SyncNow />
        </p>
      )}
      {needsInstallSteps() && <InstallSteps />}
      <p class="readiness">
        <span role="status">
          {isReady && <Icon path="m5 12 5 5 9-10" />}
          {isReady ? menu.ready : holdsFiles.value ? menu.noTicket : menu.noFiles}
        </span>
        {installOffer.value && (
          <button type="button" class="button" onClick={install}>
            {installWords.button}
          </button>
        )}
      </p>
    </footer>
  );
}

import type { JSX } from 'preact';
import { needsInstallSteps, storageExpires } from '../../offline/platform.ts';
import { canHashSeeds } from '../../play/session/dealer.ts';
import { countIn, lacksName } from '../../play/wins/win.ts';
import { pathOf } from '../navigation/paths.ts';
import { Icon } from '../parts/Icon.tsx';
import { Text } from '../parts/Text.tsx';
import { UpdateOffer } from '../parts/UpdateOffer.tsx';
import { useServices, useStrings } from '../services.ts';
import { SyncNow } from '../wins/SyncNow.tsx';
import { RelaxedSwitch } from './RelaxedSwitch.tsx';

function InstallSteps(): JSX.Element {
  const { records } = useServices();
  const { install } = useStrings();
  return (
    <details>
      <summary class="button">{install.button}</summary>
      {countIn(records.wins.value, 'waiting') > 0 ? (
        <p>{install.sendFirst}</p>
      ) : (
        <ol>
          {install.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      )}
      <p>{install.carry}</p>
    </details>
  );
}

/** Whether a flight is provided for and, if not, what is missing. */
function Readiness(): JSX.Element {
  const { installation, sync, settings } = useServices();
  const { menu, install } = useStrings();

  const { relaxed } = settings.current.value;

  function lack(): string | null {
    if (!canHashSeeds()) return relaxed ? menu.noFiles : menu.insecure;
    // Another app's built-in browser, or a private window.
    if (!navigator.serviceWorker) return menu.noServiceWorker;
    if (!installation.holdsFiles.value) return menu.noFiles;
    if (sync.holdsTicket.value) return null;
    // Relaxed play lacks nothing, but Ready offline promises a ticket.
    return relaxed ? '' : menu.noTicket;
  }

  const lacking = lack();
  return (
    <div class="readiness">
      <p role="status">
        {lacking === null && <Icon path="m5 12 5 5 9-10" />}
        <Text>{lacking ?? menu.ready}</Text>
      </p>
      {installation.offer.value && (
        <button type="button" class="button" onClick={() => installation.install()}>
          {install.button}
        </button>
      )}
      {needsInstallSteps() && <InstallSteps />}
      {navigator.serviceWorker && storageExpires() && <small>{menu.storageExpires}</small>}
    </div>
  );
}

/** Whatever needs the player's attention between games. */
export function MenuStatus(): JSX.Element {
  const { records, profile, settings } = useServices();
  const { menu } = useStrings();
  const { relaxed } = settings.current.value;
  const waiting = countIn(records.wins.value, 'waiting');
  const unnamed = records.wins.value?.filter(lacksName).length ?? 0;
  return (
    <div class="menu-status">
      <div class="menu-line">
        <Readiness />
        <RelaxedSwitch />
      </div>
      <UpdateOffer />
      {!relaxed && unnamed > 0 && (
        <p class="banner">
          <Text>{menu.unnamed(unnamed)}</Text>
          <a class="button" href={pathOf({ screen: 'wins' })}>
            {menu.giveName}
          </a>
        </p>
      )}
      {!relaxed && (waiting > 0 || profile.hasChangeWaiting.value) && (
        <p class="banner">
          <Text>{waiting > 0 ? menu.waiting(waiting) : menu.changeWaiting}</Text>
          <SyncNow />
        </p>
      )}
    </div>
  );
}

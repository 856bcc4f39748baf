import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { needsInstallSteps, storageExpires } from '../../offline/platform.ts';
import { canHashSeeds } from '../../play/session/dealer.ts';
import { lacksName } from '../../play/wins/win.ts';
import { useChallengeCall } from '../challenges/ChallengeList.tsx';
import { pathOf } from '../navigation/paths.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { Text } from '../parts/Text.tsx';
import { UpdateOffer, useUpdate } from '../parts/UpdateOffer.tsx';
import { useServices, useStrings } from '../services.ts';
import { SyncNow } from '../wins/SyncNow.tsx';

function InstallSteps({ onClose }: { onClose(): void }): JSX.Element {
  const { records } = useServices();
  const { install } = useStrings();
  return (
    <Dialog title={install.button} onClose={onClose}>
      {records.waiting.value > 0 ? (
        <p>{install.sendFirst}</p>
      ) : (
        <ol>
          {install.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      )}
      <p class="note">{install.carry}</p>
    </Dialog>
  );
}

function Install(): JSX.Element | null {
  const { installation } = useServices();
  const { install } = useStrings();
  const [showsSteps, setShowsSteps] = useState(false);
  const isOffered = installation.offer.value;
  if (!isOffered && !needsInstallSteps()) return null;
  return (
    <>
      <button
        type="button"
        class="button"
        onClick={() => (isOffered ? installation.install() : setShowsSteps(true))}
      >
        {install.button}
      </button>
      {showsSteps && <InstallSteps onClose={() => setShowsSteps(false)} />}
    </>
  );
}

/** Whether a flight is provided for and, if not, what is missing. */
function Readiness(): JSX.Element {
  const { installation, sync, settings } = useServices();
  const { menu } = useStrings();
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
    <p class="readiness" role="status">
      {lacking === null && <Icon path={ICONS.tick} />}
      <Text>{lacking ?? menu.ready}</Text>
    </p>
  );
}

/** Wins that wait to be sent or named. */
function Waiting({ hasButton }: { hasButton: boolean }): JSX.Element | null {
  const { records, profile, settings } = useServices();
  const { menu } = useStrings();
  const waiting = records.waiting.value;
  const unnamed = records.wins.value?.filter(lacksName).length ?? 0;
  const hasWaiting = waiting > 0 || profile.hasChangeWaiting.value;
  if (settings.current.value.relaxed || (!hasWaiting && unnamed === 0)) return null;
  const button =
    unnamed > 0 ? (
      <a class="button" href={pathOf({ screen: 'wins' })}>
        {menu.giveName}
      </a>
    ) : (
      <SyncNow />
    );
  return (
    <p class="banner">
      <span class="lines">
        {unnamed > 0 && <Text>{menu.unnamed(unnamed)}</Text>}
        {hasWaiting && <Text>{waiting > 0 ? menu.waiting(waiting) : menu.changeWaiting}</Text>}
      </span>
      {hasButton && button}
    </p>
  );
}

export function MenuStatus(): JSX.Element {
  const { menu } = useStrings();
  const challenge = useChallengeCall();
  // Play has room for one more control.
  const call = useUpdate() ? <UpdateOffer /> : challenge;
  return (
    <div class="menu-status">
      {call}
      <Waiting hasButton={!call} />
      <Readiness />
      <Install />
      {navigator.serviceWorker && storageExpires() && <small>{menu.storageExpires}</small>}
    </div>
  );
}

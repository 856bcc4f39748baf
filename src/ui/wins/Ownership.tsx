import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { canHashSeeds } from '../../play/session/dealer.ts';
import type { Signer } from '../../play/wins/profile.ts';
import { makeRecoveryCode, parseRecoveryCode } from '../../play/wins/recovery-code.ts';
import { isolate } from '../format.ts';
import { ShareOwnLink } from '../leaderboards/FriendList.tsx';
import { PlayerTag } from '../parts/PlayerTag.tsx';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import { OwnRowsOffer } from './OwnRowsOffer.tsx';

/** The code is in the page only while it is asked for. */
function RecoveryCode({ playerKey }: { playerKey: string }): JSX.Element {
  const { owner } = useStrings();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details class="section" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{owner.showCode}</summary>
      {isOpen && (
        <code dir="ltr" translate={false}>
          {makeRecoveryCode(playerKey)}
        </code>
      )}
      <p class="note">{owner.codeMeans}</p>
    </details>
  );
}

function EnterCode(): JSX.Element {
  const { namer, notices, profile } = useServices();
  const { owner, failures, form } = useStrings();
  const [problem, setProblem] = useState('');

  async function recover(codeForm: HTMLFormElement): Promise<string> {
    const key = parseRecoveryCode(`${new FormData(codeForm).get('recovery-code')}`);
    if (!key) return owner.notACode;
    const failure = await namer.recover(key);
    if (failure) return failure === 'not-found' ? owner.unknownCode : failures[failure];
    codeForm.reset();
    codeForm.closest('details')?.removeAttribute('open');
    notices.notify(owner.recovered(isolate(profile.player.peek()?.name ?? '')));
    return '';
  }

  function submit(event: Event): void {
    event.preventDefault();
    recover(event.target as HTMLFormElement).then(setProblem, () =>
      setProblem(form.problems.storage),
    );
  }

  return (
    <details class="section">
      <summary>{owner.enterCode}</summary>
      <form class="deal-form" onSubmit={submit}>
        <label>
          {owner.code}
          <input
            name="recovery-code"
            dir="ltr"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            aria-invalid={problem !== ''}
          />
        </label>
        <button type="submit" class="button primary" data-once>
          {owner.useCode}
        </button>
      </form>
      <p class="problem" role="status">
        <Text>{problem}</Text>
      </p>
    </details>
  );
}

function TakeOff({ player }: { player: Signer }): JSX.Element {
  const { namer, notices } = useServices();
  const { owner, form } = useStrings();
  const takeOff = (): void =>
    void namer.takeOff().catch(() => notices.notify(form.problems.storage));
  return (
    <details class="section">
      <summary>{owner.takeOff}</summary>
      <p>{(player.key ? owner.takeOffOwnedMeans : owner.takeOffMeans)(isolate(player.name))}</p>
      <button
        type="button"
        class="button danger"
        data-action="erase"
        data-once
        data-guarded
        onClick={takeOff}
      >
        {owner.confirmTakeOff}
      </button>
    </details>
  );
}

/** Owning one's rows, carrying them to another device, and taking them off the tables. */
export function Ownership(): JSX.Element {
  const { profile, namer } = useServices();
  const { owner } = useStrings();
  const player = profile.player.value;
  useEffect(() => void namer.catchUp(), [player?.id]);
  return (
    <section class="ownership">
      <OwnRowsOffer reason={owner.offer} />
      {player?.key && (
        <>
          <p class="banner">
            <span>
              {owner.owns} <PlayerTag id={player.id} />
            </span>
            <span class="links">
              <ShareOwnLink />
            </span>
          </p>
          <RecoveryCode key={player.key} playerKey={player.key} />
        </>
      )}
      {canHashSeeds() && <EnterCode />}
      {player && <TakeOff key={player.id ?? player.name} player={player} />}
    </section>
  );
}

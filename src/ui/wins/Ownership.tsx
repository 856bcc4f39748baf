import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { NamedPlayer } from '../../play/wins/profile.ts';
import { makeRecoveryCode, parseRecoveryCode } from '../../play/wins/recovery-code.ts';
import { isolate } from '../format.ts';
import { ShareOwnLink } from '../leaderboards/FriendList.tsx';
import { HandOver } from '../parts/Share.tsx';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import { MergeChoice } from './SomeoneElse.tsx';

/** The code is in the page only while it is asked for. */
function RecoveryCode({ playerKey }: { playerKey: string }): JSX.Element {
  const { owner } = useStrings();
  const [isOpen, setIsOpen] = useState(false);
  const code = makeRecoveryCode(playerKey);
  return (
    <details class="section" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{owner.showCode}</summary>
      {isOpen && (
        <div class="links">
          <code dir="ltr" translate={false}>
            {code}
          </code>
          <HandOver label={owner.copy} text={code} textLabel={owner.code} />
        </div>
      )}
      <p class="note">{owner.codeMeans}</p>
    </details>
  );
}

export function EnterCode(): JSX.Element {
  const { notices, profile } = useServices();
  const { owner, failures, form } = useStrings();
  const [problem, setProblem] = useState('');
  const [isOpen, setIsOpen] = useState(false);
  const [isSomeoneElse, setIsSomeoneElse] = useState(false);

  async function recover(codeForm: HTMLFormElement): Promise<string> {
    const key = parseRecoveryCode(`${new FormData(codeForm).get('recovery-code')}`);
    if (!key) return owner.notACode;
    const failure = await profile.recover(key, isSomeoneElse);
    if (failure) return failure === 'not-found' ? owner.unknownCode : failures[failure];
    codeForm.reset();
    setIsSomeoneElse(false);
    codeForm.closest('details')?.removeAttribute('open');
    notices.notify(owner.recovered(isolate(profile.player.peek()?.profile.name ?? '')));
    return '';
  }

  function submit(event: Event): void {
    event.preventDefault();
    recover(event.target as HTMLFormElement).then(setProblem, () =>
      setProblem(form.problems.storage),
    );
  }

  return (
    <details class="section" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{owner.enterCode}</summary>
      {isOpen && <MergeChoice isOn={isSomeoneElse} onChange={setIsSomeoneElse} />}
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

function TakeOff({ player }: { player: NamedPlayer }): JSX.Element {
  const { profile, notices } = useServices();
  const { owner, form } = useStrings();
  const takeOff = (): void =>
    void profile.takeOff(player.key).catch(() => notices.notify(form.problems.storage));
  return (
    <details class="section">
      <summary>{owner.takeOff}</summary>
      <p>{owner.takeOffMeans(isolate(player.profile.name))}</p>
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

/** Carrying one's player to another device, being followed, and leaving the leaderboards. */
export function Ownership(): JSX.Element {
  const { profile, queue } = useServices();
  const player = profile.player.value;
  useEffect(() => void (player && queue.players.lookUp(player.key)), [player?.key]);
  return (
    <section class="ownership">
      {player && (
        <>
          <p class="links">
            <ShareOwnLink />
          </p>
          <RecoveryCode key={player.key} playerKey={player.key} />
        </>
      )}
      <EnterCode />
      {player && <TakeOff key={player.key} player={player} />}
    </section>
  );
}

import type { JSX } from 'preact';
import { canHashSeeds } from '../../play/session/dealer.ts';
import { useServices, useStrings } from '../services.ts';

/** For a player who has a plain name. `reason` says what owning it would give them here. */
export function OwnRowsOffer({ reason }: { reason: string }): JSX.Element | null {
  const { profile, namer, notices } = useServices();
  const { owner, form } = useStrings();
  const player = profile.player.value;
  if (!player || player.key || !canHashSeeds()) return null;
  const own = (): void =>
    void namer.ownRows().then(
      () => notices.notify(owner.done),
      () => notices.notify(form.problems.storage),
    );
  return (
    <p class="banner offer">
      <span>{reason}</span>
      <button type="button" class="button" data-action="own" data-once onClick={own}>
        {owner.own}
      </button>
    </p>
  );
}

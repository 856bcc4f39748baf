import type { JSX } from 'preact';
import type { DealFacts, RunOf } from '../../play/session/deals.ts';
import { pathOf } from '../navigation/paths.ts';
import { useServices, useStrings } from '../services.ts';

/** What giving up costs, and the button that does it. */
export function GiveUp({ run }: { run: RunOf<DealFacts> }): JSX.Element {
  const { challenges, router } = useServices();
  const { challenge: words } = useStrings();

  function giveUp(): void {
    const path = pathOf({ screen: 'challenge', id: run.origin.challenge });
    if (location.pathname !== path) router.go(path);
    void challenges.giveUp(run);
  }

  return (
    <div class="part give-up">
      <p>{words.giveUpMeans}</p>
      {run.origin.beganElsewhere && <p class="problem">{words.beganElsewhere}</p>}
      <button type="button" class="button danger" data-action="give-up" data-once onClick={giveUp}>
        {words.giveUp}
      </button>
    </div>
  );
}

import type { JSX } from 'preact';
import { playOnUntimed } from '../../play/session/actions.ts';
import { isOpen, isRun } from '../../play/session/deals.ts';
import { Celebration } from '../celebration/Celebration.tsx';
import { RunCard } from '../challenges/RunCard.tsx';
import type { Controls } from '../game/useControls.ts';
import { ShareDeal } from '../parts/Share.tsx';
import { Sheet } from '../parts/Sheet.tsx';
import { useLoaded } from '../parts/useLoaded.ts';
import { useServices, useStrings } from '../services.ts';
import { AgainLink, ReviewLink } from './links.tsx';
import { NextDeal } from './NextDeal.tsx';
import { WonCard } from './WonCard.tsx';

function TimeUpCard({ controller: { game }, newDeal }: Controls): JSX.Element {
  const { result, play } = useStrings();
  const deal = game.deal.value;
  return (
    <Sheet title={play.timeUp} result="time-up" onEnter={newDeal.press}>
      <p>{result.timeUpMeans}</p>
      <div class="actions">
        <button type="button" class="button" onClick={() => playOnUntimed(game)}>
          {result.playOn}
        </button>
        <NextDeal newDeal={newDeal} />
      </div>
      <div class="links">
        <ReviewLink deal={deal} />
        <AgainLink deal={deal} />
        <ShareDeal deal={deal} />
      </div>
    </Sheet>
  );
}

function PausedCard({ controller: { game } }: Controls): JSX.Element {
  const { result, menu } = useStrings();
  const resume = (): void => game.resume();
  return (
    <Sheet title={result.paused} onEnter={resume}>
      <div class="actions">
        <button
          type="button"
          class="button primary"
          data-action="resume"
          data-once
          onClick={resume}
        >
          {menu.resume}
        </button>
      </div>
    </Sheet>
  );
}

function FrozenCard({ controller: { game } }: Controls): JSX.Element {
  const { router, deals } = useServices();
  const { result } = useStrings();
  const now = useLoaded(() => deals.find(game.deal.peek().id));
  const hasEnded = now && !isOpen(now);
  const takeBack = (): void => router.revisit();
  return (
    <Sheet title={hasEnded ? result.ended : result.frozen} onEnter={takeBack}>
      {(hasEnded || !game.isRelaxed) && (
        <p key={hasEnded}>{hasEnded ? result.endedMeans : result.frozenMeans}</p>
      )}
      <div class="actions">
        <button type="button" class="button primary" data-once onClick={takeBack}>
          {result.playHere}
        </button>
      </div>
    </Sheet>
  );
}

/** What covers the board when its game cannot be played: won, paused, out of time or in another tab. */
export function EndCard(props: Controls): JSX.Element {
  const { game } = props.controller;
  const [status, deal] = [game.status.value, game.deal.peek()];
  if (status === 'won')
    return (
      <Celebration controller={props.controller}>
        {isRun(deal) ? <RunCard {...props} run={deal} /> : <WonCard {...props} />}
      </Celebration>
    );
  if (status === 'paused') return <PausedCard {...props} />;
  if (status !== 'time-up') return <FrozenCard {...props} />;
  return isRun(deal) ? <RunCard {...props} run={deal} /> : <TimeUpCard {...props} />;
}

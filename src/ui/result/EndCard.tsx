import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { becomePractice } from '../../play/session/actions.ts';
import type { Game } from '../../play/session/game.ts';
import { dealId, isUnfinished, winIdOf } from '../../play/session/saved-games.ts';
import type { Win } from '../../play/wins/my-wins.ts';
import { Celebration } from '../celebration/Celebration.tsx';
import type { Controls } from '../game/useControls.ts';
import { againPath, pathOf } from '../navigation/paths.ts';
import { ShareDeal } from '../parts/Share.tsx';
import { Sheet } from '../parts/Sheet.tsx';
import { UpdateOffer } from '../parts/UpdateOffer.tsx';
import { useLoaded } from '../parts/useLoaded.ts';
import { RaceResult } from '../replay/Race.tsx';
import { useServices, useStrings } from '../services.ts';
import { NameForm } from '../wins/NameForm.tsx';
import { OwnRowsOffer } from '../wins/OwnRowsOffer.tsx';
import { useWin } from '../wins/useWins.ts';
import { DailyResult, NextPlace, useAchievement } from './Contest.tsx';
import { Outcome, Score } from './WinSummary.tsx';

function ReviewLink({ game }: { game: Game }): JSX.Element {
  const { review } = useStrings();
  return <a href={pathOf({ screen: 'review', id: dealId(game.saved.peek()) })}>{review.title}</a>;
}

/** What else can be done with a deal once its game is over, and its seed no secret. */
function DealLinks({ game }: { game: Game }): JSX.Element {
  const { result, nav } = useStrings();
  const saved = game.saved.value;
  const { won, daily, relaxed } = saved;
  const replayedDeal = game.practice.value || daily ? dealId(saved) : null;
  return (
    <>
      {won && !relaxed && (
        <a href={pathOf({ screen: 'tables', game: saved.game, query: { period: daily } })}>
          {nav.tables}
        </a>
      )}
      {won && (
        <a href={pathOf({ screen: 'replay', winId: saved.seed, dealId: replayedDeal })}>
          {result.watch}
        </a>
      )}
      <a href={againPath(saved)} data-intent="continue" data-replace>
        {result.again}
      </a>
      {!(won && daily) && <ShareDeal deal={saved} />}
      {daily && <a href={pathOf({ screen: 'calendar', game: saved.game })}>{nav.calendar}</a>}
    </>
  );
}

function NewDeal({
  newDeal,
  isAside,
}: Pick<Controls, 'newDeal'> & { isAside?: boolean }): JSX.Element {
  const { result } = useStrings();
  return (
    <button
      type="button"
      class={isAside ? 'button' : 'button primary'}
      data-action="new-deal"
      data-once
      onClick={newDeal.press}
    >
      {result.newDeal}
    </button>
  );
}

/** It has none, or has one that the operator has banned. */
function lacksName({ player, withdrawn, problem }: Win): boolean {
  return player ? problem === 'removed' : !withdrawn;
}

function WonCard({ controller: { game }, newDeal }: Controls): JSX.Element {
  const { profile } = useServices();
  const { result, owner } = useStrings();
  const saved = game.saved.value;
  const win = useWin(game.practice.value ? null : winIdOf(saved));
  const achievement = useAchievement(win);
  const needsName = !game.practice.value && (win ? lacksName(win) : !profile.player.value);
  const showsForm = !game.practice.value;
  const [showsMore, setShowsMore] = useState(false);
  return (
    <Sheet
      title={saved.coached ? result.wonCoached : result.won}
      result="won"
      onEnter={newDeal.press}
    >
      <Score game={game} win={win} />
      <RaceResult game={game} />
      {!saved.relaxed && <Outcome game={game} win={win} />}
      {achievement && <NextPlace achievement={achievement} isDaily={!!saved.daily} />}
      {saved.daily && <DailyResult game={game} achievement={achievement} />}
      {showsForm && <NameForm win={win} isAside={!needsName} />}
      <div class="actions">
        <NewDeal newDeal={newDeal} isAside={needsName} />
      </div>
      <div class="links">
        <ReviewLink game={game} />
        <button
          type="button"
          class="show-more"
          data-action="more"
          data-once
          aria-expanded={showsMore}
          onClick={() => setShowsMore(!showsMore)}
        >
          {result.more}
        </button>
      </div>
      <div class="more-results" hidden={!showsMore}>
        <div class="links">
          <DealLinks game={game} />
        </div>
        {!showsForm && !saved.relaxed && <NameForm win={win} isAside />}
        {win?.player && win.state !== 'refused' && <OwnRowsOffer reason={owner.shortOffer} />}
      </div>
      <UpdateOffer isAside />
    </Sheet>
  );
}

function TimeUpCard({ controller: { game }, newDeal }: Controls): JSX.Element {
  const { result, play } = useStrings();
  return (
    <Sheet title={play.timeUp} result="time-up" onEnter={newDeal.press}>
      <p>{play.timeUpMeans}</p>
      <p>{result.playOnMeans}</p>
      <div class="actions">
        <button type="button" class="button" onClick={() => becomePractice(game, 'untimed')}>
          {result.playOn}
        </button>
        <NewDeal newDeal={newDeal} />
      </div>
      <div class="links">
        <ReviewLink game={game} />
        <DealLinks game={game} />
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
  const { router, session } = useServices();
  const { result } = useStrings();
  const saved = game.saved.peek();
  const inSlot = useLoaded(() => session.stored())?.find(({ slot }) => slot === saved.slot);
  const hasEnded = inSlot && (dealId(inSlot) !== dealId(saved) || !isUnfinished(inSlot));
  const takeBack = (): void => router.revisit();
  return (
    <Sheet title={hasEnded ? result.ended : result.frozen} onEnter={takeBack}>
      {(hasEnded || !saved.relaxed) && (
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
  const status = props.controller.game.status.value;
  if (status === 'won')
    return (
      <Celebration controller={props.controller}>
        <WonCard {...props} />
      </Celebration>
    );
  if (status === 'paused') return <PausedCard {...props} />;
  return status === 'time-up' ? <TimeUpCard {...props} /> : <FrozenCard {...props} />;
}

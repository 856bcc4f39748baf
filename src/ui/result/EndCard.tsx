import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { playOnUntimed } from '../../play/session/actions.ts';
import { dateOf, isOpen, isRelaxed, isWon } from '../../play/session/deals.ts';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { lacksName } from '../../play/wins/win.ts';
import { Celebration } from '../celebration/Celebration.tsx';
import type { Controls } from '../game/useControls.ts';
import { againPath, pathOf, replayPath } from '../navigation/paths.ts';
import { ShareDeal } from '../parts/Share.tsx';
import { Sheet } from '../parts/Sheet.tsx';
import { UpdateOffer } from '../parts/UpdateOffer.tsx';
import { useLoaded } from '../parts/useLoaded.ts';
import { RaceResult } from '../replay/Race.tsx';
import { useServices, useStrings } from '../services.ts';
import { NameForm } from '../wins/NameForm.tsx';
import { DailyResult, NextPlace, useAchievement } from './Contest.tsx';
import { Outcome, Score } from './WinSummary.tsx';

function ReviewLink({ game }: { game: GameInPlay }): JSX.Element {
  const { review } = useStrings();
  return <a href={pathOf({ screen: 'review', id: game.deal.peek().id })}>{review.title}</a>;
}

/** What else can be done with a deal once its game is over, and its seed no secret. */
function DealLinks({ game }: { game: GameInPlay }): JSX.Element {
  const { result, nav } = useStrings();
  const deal = game.deal.value;
  const [won, daily, relaxed] = [isWon(deal), dateOf(deal), isRelaxed(deal)];
  return (
    <>
      {won && !relaxed && (
        <a href={pathOf({ screen: 'tables', game: deal.game, query: { period: daily } })}>
          {nav.tables}
        </a>
      )}
      {won && <a href={replayPath(deal)}>{result.watch}</a>}
      <a href={againPath(deal)} data-intent="continue" data-replace>
        {result.again}
      </a>
      {!(won && daily) && <ShareDeal deal={deal} />}
      {daily && <a href={pathOf({ screen: 'calendar', game: deal.game })}>{nav.calendar}</a>}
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

function WonCard({ controller: { game }, newDeal }: Controls): JSX.Element {
  const { profile, records } = useServices();
  const { result } = useStrings();
  const deal = game.deal.value;
  const win = records.wins.value?.find(({ id }) => id === deal.id);
  const achievement = useAchievement(win);
  const showsForm = deal.delivery !== null;
  const needsName = showsForm && (win ? lacksName(win) : !profile.player.value);
  const isDaily = deal.origin.kind === 'daily';
  const [showsMore, setShowsMore] = useState(false);
  return (
    <Sheet
      title={deal.help === 'coach' ? result.wonCoached : result.won}
      result="won"
      onEnter={newDeal.press}
    >
      <Score game={game} win={win} />
      <RaceResult game={game} />
      {!game.isRelaxed && <Outcome game={game} win={win} />}
      {achievement && <NextPlace achievement={achievement} isDaily={isDaily} />}
      {isDaily && <DailyResult game={game} achievement={achievement} />}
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
        {!showsForm && !game.isRelaxed && <NameForm win={win} isAside />}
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
        <button type="button" class="button" onClick={() => playOnUntimed(game)}>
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

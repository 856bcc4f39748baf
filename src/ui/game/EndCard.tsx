import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Game } from '../../play/session/game.ts';
import { dealId, isUnfinished, winIdOf } from '../../play/session/saved-games.ts';
import { celebrate } from '../board/celebration.ts';
import { useLazyStrings } from '../i18n/useLazyStrings.ts';
import type { EndCardProps } from '../lazy/chunks.ts';
import { dealPath, parseRace, pathOf } from '../navigation/routes.ts';
import { NameForm } from '../parts/NameForm.tsx';
import { OwnRowsOffer } from '../parts/OwnRowsOffer.tsx';
import { ShareDeal } from '../parts/Share.tsx';
import { Sheet } from '../parts/Sheet.tsx';
import { UpdateOffer } from '../parts/UpdateOffer.tsx';
import { useLoaded } from '../parts/useLoaded.ts';
import { RaceResult } from '../replay/Race.tsx';
import { useLazyServices, useServices } from '../services.ts';
import { DailyResult, NextPlace, useAchievement } from './Contest.tsx';
import { Outcome, Score } from './WinSummary.tsx';

/** What can be done with a deal once its game is over, and its seed no secret. */
function DealLinks({ game }: { game: Game }): JSX.Element {
  const { result, nav, review } = useLazyStrings();
  const saved = game.saved.value;
  const { seed, query = '' } = saved;
  return (
    <div class="links">
      {saved.won && (
        <a
          href={pathOf({
            screen: 'replay',
            winId: seed,
            dealId: game.practice.value || saved.daily ? dealId(saved) : null,
          })}
        >
          {result.watch}
        </a>
      )}
      <a href={pathOf({ screen: 'review', id: dealId(saved) })}>{review.title}</a>
      <a href={dealPath(saved, parseRace(query))} data-intent="continue" data-replace>
        {result.again}
      </a>
      {!(saved.won && saved.daily) && <ShareDeal deal={saved} />}
      {saved.daily && <a href={pathOf({ screen: 'calendar', game: saved.game })}>{nav.calendar}</a>}
    </div>
  );
}

function NewDeal({ newDeal }: Pick<EndCardProps, 'newDeal'>): JSX.Element {
  const { play } = useLazyStrings();
  return (
    <button
      type="button"
      class="button primary"
      data-action="new-deal"
      data-once
      onClick={newDeal.press}
    >
      {play.newDeal}
    </button>
  );
}

function WonCard({ controller: { game, view }, newDeal }: EndCardProps): JSX.Element {
  const { myWins, sound } = useLazyServices();
  const { result, nav, owner } = useLazyStrings();
  const saved = game.saved.value;
  const win = game.practice.value ? undefined : myWins.byId.value.get(winIdOf(saved));
  const achievement = useAchievement(win);
  useEffect(() => {
    sound.play('win');
    void celebrate(view);
  }, []);
  return (
    <Sheet
      title={saved.coached ? result.wonCoached : result.won}
      result="won"
      onEnter={newDeal.press}
    >
      <Score game={game} win={win} />
      <RaceResult game={game} />
      <Outcome game={game} win={win} />
      {achievement && <NextPlace achievement={achievement} isDaily={!!saved.daily} />}
      {saved.daily && <DailyResult game={game} achievement={achievement} />}
      <NameForm win={win} />
      {win?.player && win.state !== 'refused' && <OwnRowsOffer reason={owner.shortOffer} />}
      <div class="actions">
        <a
          class="button"
          href={pathOf({ screen: 'tables', game: saved.game, query: { period: saved.daily } })}
        >
          {nav.tables}
        </a>
        <NewDeal newDeal={newDeal} />
      </div>
      <DealLinks game={game} />
      <UpdateOffer />
    </Sheet>
  );
}

function TimeUpCard({ controller: { game }, newDeal }: EndCardProps): JSX.Element {
  const { result, play } = useLazyStrings();
  return (
    <Sheet title={play.timeUp} result="time-up" onEnter={newDeal.press}>
      <p>{play.timeUpMeans}</p>
      <p>{result.playOnMeans}</p>
      <div class="actions">
        <button type="button" class="button" onClick={() => game.becomePractice('untimed')}>
          {result.playOn}
        </button>
        <NewDeal newDeal={newDeal} />
      </div>
      <DealLinks game={game} />
    </Sheet>
  );
}

function FrozenCard({ controller: { game } }: EndCardProps): JSX.Element {
  const { router, session } = useServices();
  const { result } = useLazyStrings();
  const saved = game.saved.peek();
  const inSlot = useLoaded(() => session.stored())?.find(({ slot }) => slot === saved.slot);
  const hasEnded = inSlot && (dealId(inSlot) !== dealId(saved) || !isUnfinished(inSlot));
  const takeBack = (): void => router.revisit();
  return (
    <Sheet title={hasEnded ? result.ended : result.frozen} onEnter={takeBack}>
      <p key={hasEnded}>{hasEnded ? result.endedMeans : result.frozenMeans}</p>
      <div class="actions">
        <button type="button" class="button primary" data-once onClick={takeBack}>
          {result.playHere}
        </button>
      </div>
    </Sheet>
  );
}

/** What covers the board when its game cannot be played: won, out of time or in another tab. */
export function EndCard(props: EndCardProps): JSX.Element {
  const status = props.controller.game.status.value;
  if (status === 'won') return <WonCard {...props} />;
  return status === 'time-up' ? <TimeUpCard {...props} /> : <FrozenCard {...props} />;
}

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { dateOf, isTimed, type Won } from '../../play/session/deals.ts';
import { lacksName } from '../../play/wins/win.ts';
import { MakeSheet } from '../challenges/MakeSheet.tsx';
import type { Controls } from '../game/useControls.ts';
import { pathOf, replayPath } from '../navigation/paths.ts';
import { ShareDeal } from '../parts/Share.tsx';
import { Sheet } from '../parts/Sheet.tsx';
import { UpdateOffer, useUpdate } from '../parts/UpdateOffer.tsx';
import { RaceResult } from '../replay/Race.tsx';
import { useServices, useStrings } from '../services.ts';
import { NameForm } from '../wins/NameForm.tsx';
import { DailyStreak, NextPlace, ShareDaily, useContestPlace } from './Contest.tsx';
import { AgainLink, ReviewLink } from './links.tsx';
import { NextDeal } from './NextDeal.tsx';
import { Outcome, Score, useIsStalled } from './WinSummary.tsx';

/** Besides More. Challenge, and a button that calls for attention, each take the place of one. */
const LINKS_IN_VIEW = 3;

export function WonCard({ controller: { game }, newDeal }: Controls): JSX.Element {
  const { profile, records } = useServices();
  const { result, nav, challenge } = useStrings();
  const deal = game.deal.value;
  const date = dateOf(deal);
  const win = records.wins.value?.find(({ id }) => id === deal.id);
  const place = useContestPlace(win);
  const [showsMore, setShowsMore] = useState(false);
  const isNameless = !!profile.roster.value && !profile.player.value;
  const needsName = deal.delivery !== null && (win ? lacksName(win) : isNameless);
  // Once the name has been asked for, its form stays, to say that it was saved.
  const asksName = useRef(false);
  asksName.current ||= needsName;
  const [isChallenging, setIsChallenging] = useState(false);
  const canChallenge = isTimed(deal) && !deal.help;
  // The sheet then has the name form, of which the page must have only one.
  const hasForm = !(isChallenging && isNameless);

  const links = [
    date && (
      <a key="today" href="/today">
        {nav.tabs.today}
      </a>
    ),
    date && <ShareDaily key="share" game={game} place={place} />,
    <ReviewLink key="review" deal={deal} />,
    !date && <ShareDeal key="share" deal={deal} />,
    <a key="watch" href={replayPath(deal)}>
      {result.watch}
    </a>,
    !game.isRelaxed && (
      <a
        key="leaderboard"
        href={pathOf({ screen: 'tables', game: deal.game, query: { period: date } })}
      >
        {result.leaderboard}
      </a>
    ),
    <AgainLink key="again" deal={deal} />,
  ].filter(Boolean);
  const inView =
    LINKS_IN_VIEW - [canChallenge, useUpdate(), useIsStalled(win)].filter(Boolean).length;

  return (
    <Sheet
      title={deal.help === 'coach' ? result.wonCoached : result.won}
      result="won"
      onEnter={newDeal.press}
    >
      <div class="part">
        <Score game={game} win={win} />
        <RaceResult game={game} />
        {!game.isRelaxed && <Outcome game={game} win={win} />}
        {place && <NextPlace place={place} isDaily={!!date} />}
        {date && <DailyStreak date={date} />}
      </div>
      <div class="part">
        {hasForm && asksName.current && (
          <NameForm win={win} isAside={!needsName} onSkip={newDeal.press} />
        )}
        <UpdateOffer />
        <div class="actions">
          <NextDeal newDeal={newDeal} isAside={needsName} />
          {canChallenge && (
            <button
              type="button"
              class="button"
              data-action="challenge"
              data-once
              onClick={() => setIsChallenging(true)}
            >
              {challenge.button}
            </button>
          )}
        </div>
        <div class="links">
          {links.slice(0, inView)}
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
          <div class="links">{links.slice(inView)}</div>
          {hasForm && !asksName.current && !game.isRelaxed && <NameForm win={win} isAside />}
        </div>
        {isChallenging && (
          <MakeSheet game={deal.game} win={deal as Won} onClose={() => setIsChallenging(false)} />
        )}
      </div>
    </Sheet>
  );
}

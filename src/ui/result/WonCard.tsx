import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { dateOf } from '../../play/session/deals.ts';
import { lacksName } from '../../play/wins/win.ts';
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

/** Besides More. A button that calls for attention takes the place of one. */
const LINKS_IN_VIEW = 3;

export function WonCard({ controller: { game }, newDeal }: Controls): JSX.Element {
  const { profile, records } = useServices();
  const { result, nav } = useStrings();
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

  const links = [
    <ReviewLink key="review" deal={deal} />,
    date && (
      <a key="today" href="/today">
        {nav.tabs.today}
      </a>
    ),
    date && <ShareDaily key="share" game={game} place={place} />,
    <a key="watch" href={replayPath(deal)}>
      {result.watch}
    </a>,
    !date && <ShareDeal key="share" deal={deal} />,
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
  const inView = LINKS_IN_VIEW - Number(!!useUpdate()) - Number(useIsStalled(win));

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
        {asksName.current && <NameForm win={win} isAside={!needsName} onSkip={newDeal.press} />}
        <UpdateOffer />
        <div class="actions">
          <NextDeal newDeal={newDeal} isAside={needsName} />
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
          {!asksName.current && !game.isRelaxed && <NameForm win={win} isAside />}
        </div>
      </div>
    </Sheet>
  );
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isReviewable } from '../../play/review/ended-games.ts';
import { isOpen, type Summary, statusOf } from '../../play/session/deals.ts';
import { isRefusedForGood, type Win } from '../../play/wins/win.ts';
import { isolate } from '../format.ts';
import { dealPath, pathOf, replayPath, resumePath } from '../navigation/paths.ts';
import { DealKind } from '../parts/DealKind.tsx';
import { GameName } from '../parts/GameName.tsx';
import { LongList } from '../parts/LongList.tsx';
import { TimeLink } from '../replay/TimeLink.tsx';
import { useWinningTime } from '../review/useOutcomeWords.ts';
import { useServices, useStrings } from '../services.ts';
import { type PlaceOf, usePlaces } from '../wins/usePlaces.ts';
import { WinState } from '../wins/WinState.tsx';

/** The wins that are for the leaderboards, or the games that can be reviewed. */
export type ListName = 'wins' | 'recent';

/** Where more follows the list, it starts short. */
const FIRST_ROWS = 8;

/** For a win that stands under another player, or was taken off, which the name form does not cover. */
function TakeOver({ win }: { win: Win }): JSX.Element | null {
  const { profile } = useServices();
  const { wins } = useStrings();
  const player = profile.player.value;
  if (!player || isRefusedForGood(win.delivery) || win.player?.key === player.key) return null;
  return (
    <span class="links">
      <button type="button" onClick={() => void profile.takeOver(win.id)}>
        {wins.putUnder(isolate(player.profile.name))}
      </button>
    </span>
  );
}

/** To its review, from which it can be played again or shared; or back into a game that is not over. */
function pathInto(deal: Summary): string {
  if (isReviewable(deal)) return pathOf({ screen: 'review', id: deal.id });
  return isOpen(deal) ? resumePath(deal) : dealPath(deal);
}

function Row({ deal, win, placeOf }: { deal: Summary; win?: Win; placeOf: PlaceOf }): JSX.Element {
  const { profile } = useServices();
  const { stats } = useStrings();
  const time = useWinningTime()(deal);
  const status = statusOf(deal);
  const isAnothers = win?.owner && win.player?.key !== profile.player.value?.key;
  return (
    <li>
      <a class="whole-row" href={pathInto(deal)}>
        <GameName game={deal.game} />{' '}
        <small>
          <DealKind deal={deal} />
          {isAnothers && ' · '}
          {isAnothers && <bdi translate={false}>{win.owner?.name}</bdi>}
        </small>
      </a>
      {status === 'won' && deal.actionCount > 0 ? (
        <TimeLink path={replayPath(deal)} time={time ?? stats.outcomes.won} />
      ) : (
        <small key={status}>{time ?? stats.outcomes[status]}</small>
      )}
      {win && <WinState win={win} placeOf={placeOf} isListed />}
      {win && <TakeOver win={win} />}
    </li>
  );
}

/** The games in which a move was made, the latest first. */
export function History({
  deals,
  list,
}: {
  deals: Summary[] | null;
  list?: ListName;
}): JSX.Element {
  const { records, settings } = useServices();
  const words = useStrings().me.lists[list ?? 'all'];
  const placeOf = usePlaces();
  const wins = records.wins.value;
  const byId = useMemo(() => new Map(wins?.map((win) => [win.id, win])), [wins]);
  const tellsOfRanking = list === 'wins' || !settings.current.value.relaxed;
  const listed =
    list === 'wins' ? wins : deals?.filter(list ? isReviewable : ({ isBegun }) => isBegun);
  return (
    <section class="panel">
      <h2>{words.title}</h2>
      <LongList<Summary>
        items={listed ?? null}
        whenEmpty={words.none}
        first={list ? undefined : FIRST_ROWS}
      >
        {(deal) => (
          <Row
            key={deal.id}
            deal={deal}
            win={tellsOfRanking ? byId.get(deal.id) : undefined}
            placeOf={placeOf}
          />
        )}
      </LongList>
    </section>
  );
}

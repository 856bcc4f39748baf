import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { dateOf } from '../../play/session/deals.ts';
import { awaitsOperator, countIn, isRefusedForGood, type Win } from '../../play/wins/win.ts';
import { isolate } from '../format.ts';
import { useFormats } from '../i18n/formats.ts';
import { pathOf, replayPath } from '../navigation/paths.ts';
import { DealName } from '../parts/DealName.tsx';
import { GameName } from '../parts/GameName.tsx';
import { LongList } from '../parts/LongList.tsx';
import { Page } from '../parts/Page.tsx';
import { Text } from '../parts/Text.tsx';
import { TimeLink } from '../replay/TimeLink.tsx';
import { useServices, useStrings } from '../services.ts';
import { NameForm } from './NameForm.tsx';
import { Ownership } from './Ownership.tsx';
import { SyncNow } from './SyncNow.tsx';
import { type PlaceOf, usePlaces } from './usePlaces.ts';
import { WinState } from './WinState.tsx';

/** For a win that stands under another player, or was taken off, which the form does not cover. */
function TakeOver({ win }: { win: Win }): JSX.Element | null {
  const { profile } = useServices();
  const { wins } = useStrings();
  const player = profile.player.value;
  if (!player || isRefusedForGood(win.delivery) || win.player?.key === player.key) return null;
  const takeOver = (): void => void profile.takeOver(win.id);
  return (
    <span class="links">
      <button type="button" onClick={takeOver}>
        {wins.putUnder(isolate(player.profile.name))}
      </button>
    </span>
  );
}

function WinRow({ win, placeOf }: { win: Win; placeOf: PlaceOf }): JSX.Element {
  const { play, review } = useStrings();
  const formats = useFormats();
  return (
    <li>
      <span>
        <GameName game={win.game} />
        {dateOf(win) && ` · ${play.daily}`}
        <small>
          {dateOf(win) ? <DealName deal={win} /> : formats.date(win.outcome.wonAt)}
          {win.owner && ' · '}
          {win.owner && <bdi translate={false}>{win.owner.name}</bdi>}
        </small>
      </span>
      <span class="time-and-review">
        <TimeLink path={replayPath(win)} timeMs={win.outcome.timeMs} />
        <span class="links">
          <a href={pathOf({ screen: 'review', id: win.id })}>{review.title}</a>
        </span>
      </span>
      <WinState win={win} placeOf={placeOf} isListed />
      <TakeOver win={win} />
    </li>
  );
}

export function Wins(): JSX.Element {
  const { records, profile, disputes, sync } = useServices();
  const all = records.wins.value;
  const isLoaded = all !== null;
  useEffect(() => {
    if (all?.some(({ delivery }) => awaitsOperator(delivery))) void sync.askAfterWins();
  }, [isLoaded]);
  const { nav, wins: words, menu } = useStrings();
  const placeOf = usePlaces();
  const [waiting, disputed] = [countIn(all, 'waiting'), disputes.ids.value.length];
  function queued(): string {
    if (waiting > 0) return menu.waiting(waiting);
    if (profile.hasChangeWaiting.value) return menu.changeWaiting;
    return disputed > 0 ? words.toRetry(disputed) : words.noneWaiting;
  }
  return (
    <Page title={nav.wins}>
      <NameForm />
      <Ownership />
      <p class="banner">
        <span role="status">{isLoaded && <Text>{queued()}</Text>}</span>
        <SyncNow />
      </p>
      {records.isAtRisk.value && <p class="problem">{words.atRisk}</p>}
      {records.damaged.value > 0 && <p class="problem">{words.damaged(records.damaged.value)}</p>}
      <LongList items={all} whenEmpty={words.none}>
        {(win) => <WinRow key={win.id} win={win} placeOf={placeOf} />}
      </LongList>
    </Page>
  );
}

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { awaitsOperator, idOf, timeOf, type Win } from '../../play/wins/my-wins.ts';
import { isSameSigner } from '../../play/wins/namer.ts';
import { isolate } from '../format.ts';
import { useFormats } from '../i18n/formats.ts';
import { pathOf } from '../navigation/paths.ts';
import { DealName } from '../parts/DealName.tsx';
import { LongList } from '../parts/LongList.tsx';
import { Page } from '../parts/Page.tsx';
import { Text } from '../parts/Text.tsx';
import { TimeLink } from '../replay/TimeLink.tsx';
import { useServices, useStrings } from '../services.ts';
import { NameForm } from './NameForm.tsx';
import { Ownership } from './Ownership.tsx';
import { SyncNow } from './SyncNow.tsx';
import { type PlaceOf, usePlaces } from './usePlaces.ts';
import { useAllWins } from './useWins.ts';
import { WinState } from './WinState.tsx';

/** For a win that stands under an earlier name, which the form does not cover. */
function TakeOver({ win }: { win: Win }): JSX.Element | null {
  const { profile, namer } = useServices();
  const { wins } = useStrings();
  const player = profile.player.value;
  const isLost = win.state === 'refused' && win.problem !== 'removed';
  if (!player || isLost || isSameSigner(win.player, player)) return null;
  const takeOver = (): void => void namer.name(player, { winId: idOf(win), isSomeoneElse: true });
  return (
    <span class="links">
      <button type="button" onClick={takeOver}>
        {wins.putUnder(isolate(player.name))}
      </button>
    </span>
  );
}

function WinRow({ win, placeOf }: { win: Win; placeOf: PlaceOf }): JSX.Element {
  const { games, play, review } = useStrings();
  const [name, variant] = games[win.game];
  const formats = useFormats();
  return (
    <li>
      <span>
        <strong>{name}</strong> {variant}
        {win.daily && ` · ${play.daily}`}
        <small>
          {win.daily ? (
            <DealName deal={{ ...win, daily: win.daily.date }} />
          ) : (
            formats.date(win.wonAt)
          )}{' '}
          {win.player && <bdi translate={false}>{win.player.name}</bdi>}
        </small>
      </span>
      <span class="time-and-review">
        <TimeLink winId={win.seed} dealId={win.daily?.dealId} timeMs={timeOf(win)} />
        <span class="links">
          <a href={pathOf({ screen: 'review', id: idOf(win) })}>{review.title}</a>
        </span>
      </span>
      <WinState win={win} placeOf={placeOf} />
      <TakeOver win={win} />
    </li>
  );
}

export function Wins(): JSX.Element {
  const { myWins, sync } = useServices();
  useEffect(() => {
    if (myWins.pending.peek().some(awaitsOperator)) void sync.askAfterWins();
  }, []);
  const { nav, wins: words, menu } = useStrings();
  const placeOf = usePlaces();
  const all = useAllWins();
  const isLoaded = myWins.isLoaded.value;
  const [waiting, disputed] = [myWins.waiting.value.length, myWins.disputed.value.size];
  function queued(): string {
    if (waiting > 0) return menu.waiting(waiting);
    if (myWins.hasChangeWaiting.value) return menu.changeWaiting;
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
      {myWins.isAtRisk.value && <p class="problem">{words.atRisk}</p>}
      {myWins.damaged.value > 0 && <p class="problem">{words.damaged(myWins.damaged.value)}</p>}
      <LongList items={all} whenEmpty={words.none}>
        {(win) => <WinRow key={idOf(win)} win={win} placeOf={placeOf} />}
      </LongList>
    </Page>
  );
}

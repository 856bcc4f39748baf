import type { JSX } from 'preact';
import { damagedWins, waitingWins, wins, winsAtRisk } from '../../play/syncing.ts';
import type { Win } from '../../storage/wins.ts';
import { formatDate } from '../i18n/intl.ts';
import { text } from '../i18n/text.ts';
import { LongList } from '../parts/LongList.tsx';
import { NameForm } from '../parts/NameForm.tsx';
import { Page } from '../parts/Page.tsx';
import { SyncNow } from '../parts/SyncNow.tsx';
import { WinState } from '../parts/WinState.tsx';
import { TimeLink } from '../replay/TimeLink.tsx';

function WinRow({ win }: { win: Win }): JSX.Element {
  const [name, variant] = text.value.games[win.game];
  return (
    <li>
      <span>
        <strong>{name}</strong> {variant}
        <small>
          {formatDate(win.wonAt)} {win.player && <bdi>{win.player.name}</bdi>}
        </small>
      </span>
      <TimeLink seed={win.seed} timeMs={win.times.at(-1) ?? 0} />
      <WinState win={win} />
    </li>
  );
}

export function Wins(): JSX.Element {
  const { nav, wins: words, menu } = text.value;
  const waiting = waitingWins.value.length;
  return (
    <Page title={nav.wins}>
      <NameForm />
      <p class="banner">
        <span role="status">{waiting > 0 ? menu.waiting(waiting) : words.noneWaiting}</span>
        <SyncNow />
      </p>
      {winsAtRisk.value && <p class="problem">{words.atRisk}</p>}
      {damagedWins.value > 0 && <p class="problem">{words.damaged(damagedWins.value)}</p>}
      <LongList items={wins.value} whenEmpty={words.none}>
        {(win) => <WinRow key={win.seed} win={win} />}
      </LongList>
    </Page>
  );
}

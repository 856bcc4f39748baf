import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { damagedWins, waitingWins, wins, winsAtRisk } from '../../play/syncing.ts';
import type { Win } from '../../storage/wins.ts';
import { formatTime } from '../format.ts';
import { formatDate } from '../i18n/intl.ts';
import { text } from '../i18n/text.ts';
import { NameForm } from '../parts/NameForm.tsx';
import { Page } from '../parts/Page.tsx';
import { SyncNow } from '../parts/SyncNow.tsx';
import { WinState } from '../parts/WinState.tsx';

const PAGE_SIZE = 50;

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
      <span class="time">{formatTime(win.times.at(-1) ?? 0)}</span>
      <WinState win={win} />
    </li>
  );
}

export function Wins(): JSX.Element {
  const { nav, wins: words, menu, tables } = text.value;
  const [shown, setShown] = useState(PAGE_SIZE);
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
      {wins.value.length === 0 && <p class="empty">{words.none}</p>}
      <ul class="win-list">
        {wins.value.slice(0, shown).map((win) => (
          <WinRow key={win.seed} win={win} />
        ))}
      </ul>
      {wins.value.length > shown && (
        <button type="button" class="button more" onClick={() => setShown(shown + PAGE_SIZE)}>
          {tables.more}
        </button>
      )}
    </Page>
  );
}

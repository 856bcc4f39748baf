import type { JSX } from 'preact';
import type { Leaderboard } from '../../play/records/leaderboard-reader.ts';
import { showsWin } from '../../play/wins/places.ts';
import type { Entry } from '../../protocol/leaderboards.ts';
import { dayOnEarth, parseDate } from '../../protocol/periods.ts';
import { winIdOf } from '../../protocol/win-ids.ts';
import { formatTime, isolate } from '../format.ts';
import { useFormats } from '../i18n/formats.ts';
import { pathOf } from '../navigation/paths.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { Figures } from '../parts/Figures.tsx';
import { useServices, useStrings } from '../services.ts';
import { FollowButton } from './FollowButton.tsx';
import { ReportButton } from './Report.tsx';

interface Props {
  board: Leaderboard;
  entry: Entry;
  isOwn: boolean;
  isOnline: boolean;
  onClose(): void;
}

/** What can be done with a row: only what will work, and a line on why the rest will not. */
export function RowSheet({ board, entry, isOwn, isOnline, onClose }: Props): JSX.Element {
  const { records } = useServices();
  const { leaderboard, result, replay, friends } = useStrings();
  const formats = useFormats();
  const { game, period } = board;
  const { id, name, seed, winId: dailyWinId } = entry;
  const winId = winIdOf(entry);
  const isOnDevice = records.wins.value?.some((win) => showsWin(entry, win));
  const isDayOpen =
    period.kind === 'day' && Date.now() < dayOnEarth(parseDate(period.date) ?? 0).endsAt;
  const isReachable = isOnline && navigator.onLine;
  const whyNot = isDayOpen ? replay.missing['day-open'] : !isReachable && replay.needsServer;
  return (
    <Dialog title={isolate(name)} onClose={onClose}>
      <p class="note">
        {formats.country(entry.country)} · {formats.date(entry.wonAt)}
      </p>
      <Figures
        figures={[
          [result.time, formatTime(entry.timeMs)],
          [result.moves, entry.moves],
          [result.undos, entry.undos],
        ]}
      />
      {entry.timing === 'device' && <p class="note">{leaderboard.offlineMeans}</p>}
      {whyNot && !isOnDevice ? (
        <p>{whyNot}</p>
      ) : (
        <div class="actions">
          <a class="button primary" href={pathOf({ screen: 'replay', winId })}>
            {result.watch}
          </a>
          <a
            class="button"
            href={pathOf({ screen: 'play', game, seed, race: { win: dailyWinId } })}
            data-intent="new"
          >
            {replay.race}
          </a>
        </div>
      )}
      {!isOwn && (
        <div class="links">
          {id && <FollowButton player={{ ...entry, id }} />}
          {id && isReachable && <a href={pathOf({ screen: 'player', id })}>{friends.bests}</a>}
          {isReachable && <ReportButton winId={winId} name={name} />}
        </div>
      )}
    </Dialog>
  );
}

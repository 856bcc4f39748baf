import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Leaderboard } from '../../play/records/leaderboard-reader.ts';
import type { Entry, LeaderboardPage } from '../../protocol/leaderboards.ts';
import { winIdOf } from '../../protocol/win-ids.ts';
import { formatTime } from '../format.ts';
import { flagOf, useFormats } from '../i18n/formats.ts';
import { PlayerTag } from '../parts/PlayerTag.tsx';
import { Text } from '../parts/Text.tsx';
import { useServices, useStrings } from '../services.ts';
import { RowSheet } from './RowSheet.tsx';

interface RowProps {
  entry: Entry;
  rows: Entry[];
  isOwn: boolean;
  onPress(): void;
}

function Row({ entry, rows, isOwn, onPress }: RowProps): JSX.Element {
  const { leaderboard } = useStrings();
  const formats = useFormats();
  return (
    <tr class={isOwn ? 'own' : undefined}>
      <td>
        <span class={`place place-${entry.rank}`} translate={false}>
          {formats.number(entry.rank)}
        </span>
      </td>
      <th scope="row">
        <button type="button" class="whole-row" aria-haspopup="dialog" onClick={onPress}>
          <bdi translate={false}>{entry.name}</bdi> <PlayerTag of={entry} among={rows} />{' '}
          {isOwn && <mark>{leaderboard.you}</mark>}{' '}
          <span aria-hidden="true">{flagOf(entry.country)}</span>{' '}
          <small>{formats.country(entry.country)}</small>
        </button>
      </th>
      <td>
        {entry.doubted && <small>{leaderboard.doubted}</small>}{' '}
        {entry.timing === 'device' && <small>{leaderboard.offline}</small>}{' '}
        <span class="time">{formatTime(entry.timeMs)}</span>
      </td>
    </tr>
  );
}

interface Props {
  board: Leaderboard;
  page: LeaderboardPage;
  caption: string;
  /** The server answered the last time that it was asked. */
  isOnline: boolean;
}

/** A line for each player, with the player's own pinned in view. */
export function Rows({ board, page, caption, isOnline }: Props): JSX.Element {
  const ownId = useServices().profile.player.value?.id;
  const [pressed, setPressed] = useState<Entry | null>(null);
  const isOwn = (entry: Entry): boolean => !!entry.id && entry.id === ownId;
  // A remembered page may have been fetched for an earlier player.
  const own = page.own && isOwn(page.own) ? page.own : undefined;
  const isListed = page.entries.some((entry) => own && winIdOf(entry) === winIdOf(own));
  const rows = own && !isListed ? [...page.entries, own] : page.entries;
  return (
    <>
      <table class="ranking">
        <caption>
          <Text>{caption}</Text>
        </caption>
        <tbody>
          {rows.map((entry) => (
            <Row
              key={winIdOf(entry)}
              entry={entry}
              rows={rows}
              isOwn={isOwn(entry)}
              onPress={() => setPressed(entry)}
            />
          ))}
        </tbody>
      </table>
      {pressed && (
        <RowSheet
          board={board}
          entry={pressed}
          isOwn={isOwn(pressed)}
          isOnline={isOnline}
          onClose={() => setPressed(null)}
        />
      )}
    </>
  );
}

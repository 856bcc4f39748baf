import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameId } from '../../engine/games.ts';
import {
  dailyWinsIn,
  hasRecordTime,
  shareWon,
  statisticsOf,
} from '../../play/records/statistics.ts';
import type { Summary } from '../../play/session/deals.ts';
import { SCOPES, type Scope } from '../../protocol/routes.ts';
import { useDailyRecord } from '../daily/useDailyRecord.ts';
import { useFormats } from '../i18n/formats.ts';
import { mentionGame } from '../i18n/game-names.ts';
import { pathOf } from '../navigation/paths.ts';
import { Figures, shown } from '../parts/Figures.tsx';
import { GamePicker } from '../parts/GamePicker.tsx';
import { Views } from '../parts/Segments.tsx';
import { useTicking } from '../parts/useTicking.ts';
import { useServices, useStrings } from '../services.ts';
import { Balance } from './Balance.tsx';
import { ByGame } from './ByGame.tsx';
import { Times } from './Times.tsx';

const MINUTE_MS = 60_000;

interface Props {
  /** Those of the game and the scope, the last dealt first. Null until they have been read. */
  deals: Summary[] | null;
  game?: GameId;
  scope?: Scope;
}

function Scopes({ game, scope }: Omit<Props, 'deals'>): JSX.Element {
  const { play, stats } = useStrings();
  const views = [undefined, ...SCOPES].map((each) => ({
    label: each ? play[each] : stats.all,
    path: pathOf({ screen: 'stats', game, scope: each }),
    isCurrent: each === scope,
  }));
  return <Views views={views} />;
}

export function Statistics({ deals, game, scope }: Props): JSX.Element {
  const { router, settings } = useServices();
  const strings = useStrings();
  const { stats } = strings;
  const formats = useFormats();
  const { relaxed } = settings.current.value;
  const { record } = useDailyRecord();
  // Games run out of time while the page is open.
  const minute = useTicking(() => Math.floor(Date.now() / MINUTE_MS));
  const counted = useMemo(() => deals && statisticsOf(deals), [deals, minute]);
  // Times of different games do not mix, so with none chosen they are those of the last that was won.
  const timedGame = game ?? deals?.find(hasRecordTime)?.game;
  const timed = useMemo(
    () => statisticsOf(deals?.filter((deal) => deal.game === timedGame) ?? []),
    [deals],
  );
  const number = (count?: number | null): string => shown(count, (each) => formats.number(each));

  return (
    <section class="panel statistics">
      <GamePicker
        current={game ?? null}
        onPick={(other) => router.replace(pathOf({ screen: 'stats', game: other, scope }))}
        onPickAll={() => router.replace(pathOf({ screen: 'me' }))}
      />
      {game && (!relaxed || scope) && <Scopes game={game} scope={scope} />}
      <Figures
        figures={[
          [stats.wins, number(counted?.wins)],
          [stats.played, number(counted?.begun)],
          [stats.share, shown(counted && shareWon(counted), (share) => formats.percent(share))],
        ]}
      />
      {!relaxed && timedGame && timed.timesMs.length > 0 && (
        <>
          {!game && <h2>{mentionGame(strings, timedGame)}</h2>}
          <Times timesMs={timed.timesMs} bestMs={timed.bestMs} />
        </>
      )}
      <Figures
        inRows
        figures={[
          [stats.run, number(counted?.runs.current)],
          [stats.longestRun, number(counted?.runs.longest)],
          [stats.dailyWins, number(deals && dailyWinsIn(deals))],
          game
            ? [stats.fewestMoves, number(counted?.fewestMoves)]
            : [stats.longestStreak, number(record?.streaks.longest)],
        ]}
      />
      {game ? <Balance key={game} game={game} /> : deals && <ByGame deals={deals} />}
    </section>
  );
}

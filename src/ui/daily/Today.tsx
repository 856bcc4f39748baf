import type { JSX } from 'preact';
import { GAME_IDS, type GameId } from '../../engine/games.ts';
import { DAILY_GAMES } from '../../play/records/daily-record.ts';
import { dateOf, isOpen, isWon, statusOf } from '../../play/session/deals.ts';
import { FIRST_DAY } from '../../protocol/daily.ts';
import { makeDate, parseDate } from '../../protocol/periods.ts';
import { useFormats } from '../i18n/formats.ts';
import { ResumeBadge } from '../menu/ResumeBadge.tsx';
import { pathOf, resumePath } from '../navigation/paths.ts';
import { GameRow } from '../parts/GameRow.tsx';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { TabPage } from '../parts/Page.tsx';
import { Text } from '../parts/Text.tsx';
import { useOutcomeWords } from '../review/useOutcomeWords.ts';
import { useServices, useStrings } from '../services.ts';
import { Calendar } from './Calendar.tsx';
import { Streak } from './Streak.tsx';
import { useDailyRecord } from './useDailyRecord.ts';

function DailyRows({ games, day }: { games: readonly GameId[]; day: number }): JSX.Element {
  const { records, settings } = useServices();
  const { result } = useStrings();
  const describe = useOutcomeWords();
  const { relaxed } = settings.current.value;
  const date = makeDate(day);
  const ofDay = (records.deals.value ?? []).filter((deal) => dateOf(deal) === date);

  function row(game: GameId): JSX.Element {
    const tries = ofDay.filter((deal) => deal.game === game);
    const open = tries
      .filter(isOpen)
      .find((deal) => deal.isBegun && statusOf(deal) === 'in-progress');
    const [best] = tries
      .filter(isWon)
      .sort((a, b) => Number(!!a.help) - Number(!!b.help) || a.outcome.timeMs - b.outcome.timeMs);
    return (
      <GameRow
        key={game}
        game={game}
        path={open ? resumePath(open) : pathOf({ screen: 'daily', game, date, relaxed })}
        detail={best && <Text>{best.help ? result.wonCoached : describe(best)}</Text>}
      >
        {open && <ResumeBadge deal={open} />}
        <span class={best ? 'tick won' : 'tick'}>{best && <Icon path={ICONS.tick} />}</span>
      </GameRow>
    );
  }

  return <ul class="game-rows">{games.map(row)}</ul>;
}

interface Props {
  /** Without one, today. */
  date?: string | null;
  /** Narrows the list and the calendar to this game, whose days then lead straight to its deals. */
  game?: GameId;
}

export function Today({ date, game }: Props): JSX.Element {
  const { relaxed } = useServices().settings.current.value;
  const { daily } = useStrings();
  const formats = useFormats();
  const { today, record } = useDailyRecord();
  const asked = parseDate(date ?? '');
  const day = asked !== null && asked >= FIRST_DAY && asked < today ? asked : today;
  const listed = game ? [game] : DAILY_GAMES;
  const others = GAME_IDS.filter((each) => !listed.includes(each));
  const note =
    day < today ? daily.pastDay : record && !record.earned.has(today) && daily.keepStreak;

  function pathTo(each: number): string {
    if (game) return pathOf({ screen: 'daily', game, date: makeDate(each) });
    return pathOf({ screen: 'today', date: each === today ? null : makeDate(each) });
  }

  return (
    <TabPage tab="today" aside={<Streak showsNone />}>
      <section>
        <h2>
          <Text>{formats.day(day, { weekday: 'long', day: 'numeric', month: 'long' })}</Text>
        </h2>
        <p class="note">
          <Text>{note || daily.means}</Text>
        </p>
        <DailyRows games={listed} day={day} />
        <details class="section">
          <summary>{daily.others(others.length)}</summary>
          <DailyRows games={others} day={day} />
        </details>
        {!relaxed && (
          <div class="links">
            <a
              href={pathOf({
                screen: 'tables',
                game: listed[0],
                query: { period: day === today ? 'today' : makeDate(day) },
              })}
            >
              {daily.leaderboard}
            </a>
          </div>
        )}
      </section>
      <Calendar
        today={today}
        chosen={day}
        record={record}
        isWon={(each) => (game ? !!record?.won.get(each)?.has(game) : !!record?.won.has(each))}
        pathTo={pathTo}
        staysHere={!game}
      />
    </TabPage>
  );
}

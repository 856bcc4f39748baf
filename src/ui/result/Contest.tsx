// What a win achieved in its week's or its day's contest.

import type { JSX } from 'preact';
import { dateOf, isTimed } from '../../play/session/deals.ts';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { type ContestPlace, findContestPlace } from '../../play/wins/next-place.ts';
import type { Win } from '../../play/wins/win.ts';
import { parseDate } from '../../protocol/periods.ts';
import { Streak } from '../daily/Streak.tsx';
import { useDailyRecord } from '../daily/useDailyRecord.ts';
import { formatTime, secondsApart } from '../format.ts';
import { useFormats } from '../i18n/formats.ts';
import { mentionGame } from '../i18n/game-names.ts';
import { dealPath } from '../navigation/paths.ts';
import { Share } from '../parts/Share.tsx';
import { Text } from '../parts/Text.tsx';
import { useLoaded } from '../parts/useLoaded.ts';
import { useServices, useStrings } from '../services.ts';

export function useContestPlace(win: Win | undefined): ContestPlace | null {
  const { leaderboards } = useServices();
  const key = `${win?.delivery.status.kind} ${win?.state} ${win?.delivery.naming}`;
  const found = useLoaded(
    async () => ({ key, place: win ? await findContestPlace(leaderboards, win) : null }),
    key,
  );
  return found?.key === key ? found.place : null;
}

export function NextPlace({
  place,
  isDaily,
}: {
  place: ContestPlace;
  isDaily: boolean;
}): JSX.Element {
  const { contest } = useStrings();
  const formats = useFormats();
  const { rank, total, isThisWin, next } = place;
  const taken = (isThisWin ? contest.took : contest.stands)[isDaily ? 'day' : 'week'](
    formats.number(rank),
    formats.number(total),
  );
  const needed =
    next && contest.needs(formats.number(secondsApart(next.fasterMs)), formats.number(next.rank));
  return (
    <p class="next-place">
      <Text>{needed ? `${taken} ${needed}` : taken}</Text>
    </p>
  );
}

/** The streak, or why this day is no part of it. */
export function DailyStreak({ date }: { date: string }): JSX.Element | null {
  const { contest } = useStrings();
  const { record } = useDailyRecord();
  if (!record) return null;
  return (
    <p class="outcome">{record.earned.has(parseDate(date) ?? 0) ? <Streak /> : contest.noStreak}</p>
  );
}

/** A short text to share, with a link to that day. */
export function ShareDaily({
  game,
  place,
}: {
  game: GameInPlay;
  place: ContestPlace | null;
}): JSX.Element {
  const strings = useStrings();
  const { contest, daily, share } = strings;
  const formats = useFormats();
  const deal = game.deal.value;
  const { record } = useDailyRecord();
  const day = parseDate(dateOf(deal) as string) ?? 0;
  const streak = record?.earned.has(day) && record.streaks.current;
  const facts = [
    deal.help ? contest.withCoach : isTimed(deal) && formatTime(game.elapsedMs()),
    place?.isThisWin && contest.place(formats.number(place.rank)),
    streak && daily.streak(streak),
  ];
  const message = contest.message(
    mentionGame(strings, deal.game),
    formats.day(day, { dateStyle: 'medium' }),
    facts.filter(Boolean).join(' · '),
  );
  return <Share label={share.button} path={dealPath(deal)} message={message} copiesMessage />;
}

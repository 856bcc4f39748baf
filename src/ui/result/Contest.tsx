// What a win achieved in its week's or its day's contest.

import type { JSX } from 'preact';
import { dateOf, isTimed } from '../../play/session/deals.ts';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { type Achievement, findAchievement } from '../../play/wins/next-place.ts';
import type { Win } from '../../play/wins/win.ts';
import { parseDate } from '../../protocol/periods.ts';
import { useDailyRecord } from '../daily/useDailyRecord.ts';
import { formatTime, secondsApart } from '../format.ts';
import { useFormats } from '../i18n/formats.ts';
import { mentionGame } from '../i18n/game-names.ts';
import { dealPath } from '../navigation/paths.ts';
import { Share } from '../parts/Share.tsx';
import { Text } from '../parts/Text.tsx';
import { useLoaded } from '../parts/useLoaded.ts';
import { useServices, useStrings } from '../services.ts';

export function useAchievement(win: Win | undefined): Achievement | null {
  const { leaderboards } = useServices();
  const key = `${win?.delivery.status.kind} ${win?.state} ${win?.delivery.naming}`;
  const found = useLoaded(
    async () => ({ key, achievement: win ? await findAchievement(leaderboards, win) : null }),
    key,
  );
  return found?.key === key ? found.achievement : null;
}

export function NextPlace({
  achievement,
  isDaily,
}: {
  achievement: Achievement;
  isDaily: boolean;
}): JSX.Element {
  const { contest } = useStrings();
  const formats = useFormats();
  const { rank, total, isThisWin, next } = achievement;
  const place = (isThisWin ? contest.took : contest.stands)[isDaily ? 'day' : 'week'](
    formats.number(rank),
    formats.number(total),
  );
  const needed =
    next && contest.needs(formats.number(secondsApart(next.fasterMs)), formats.number(next.rank));
  return (
    <p class="next-place">
      <Text>{needed ? `${place} ${needed}` : place}</Text>
    </p>
  );
}

/** A daily win's streak, and a short text to share with a link to that day. */
export function DailyResult({
  game,
  achievement,
}: {
  game: GameInPlay;
  achievement: Achievement | null;
}): JSX.Element | null {
  const strings = useStrings();
  const { contest, menu, share } = strings;
  const formats = useFormats();
  const deal = game.deal.value;
  const { record } = useDailyRecord(deal.game);
  const date = dateOf(deal) as string;
  if (!record) return null;
  const isEarned = record.earned.has(parseDate(date) ?? 0);
  const streak =
    isEarned && record.streaks.current > 0 ? menu.streak(record.streaks.current) : null;
  const facts = [
    deal.help ? contest.withCoach : isTimed(deal) && formatTime(game.elapsedMs()),
    achievement?.isThisWin && contest.place(formats.number(achievement.rank)),
    streak,
  ];
  const day = formats.date(Date.parse(date), { dateStyle: 'medium', timeZone: 'UTC' });
  const message = contest.message(
    mentionGame(strings, deal.game),
    day,
    facts.filter(Boolean).join(' · '),
  );
  return (
    <p class="banner">
      <span>{streak ?? (isEarned ? '' : contest.noStreak)}</span>
      <span class="links">
        <Share path={dealPath(deal)} message={message} copiesMessage linkLabel={share.link}>
          {contest.share}
        </Share>
      </span>
    </p>
  );
}

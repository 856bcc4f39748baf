import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameId } from '../../engine/games.ts';
import { dailySeed, FIRST_DAY, makeDate, parseDate, today } from '../../play/daily.ts';
import { address } from '../address.ts';
import { text } from '../i18n/text.ts';
import { Problem } from '../parts/Problem.tsx';
import { useLoaded } from '../parts/useLoaded.ts';
import { PlayScreen } from '../play/PlayScreen.tsx';

function DailyDeal({ game, day }: { game: GameId; day: number }): JSX.Element | null {
  const seed = useLoaded(() => dailySeed(game, day), `${game} ${day}`);
  return seed ? <PlayScreen key={seed} game={game} seed={seed} daily={makeDate(day)} /> : null;
}

/** Today, kept with the history's entry, so that a reload after midnight keeps the same cards. */
function dayOfVisit(): number {
  const kept: unknown = address.peek().intent === 'return' && history.state?.day;
  const day = typeof kept === 'number' ? kept : today();
  history.replaceState({ ...history.state, day }, '');
  return day;
}

/** Today's deal, or that of a past `date`. */
export function Daily({ game, date }: { game: GameId; date?: string }): JSX.Element {
  const day = useMemo(() => (date === undefined ? dayOfVisit() : parseDate(date)), [address.value]);
  if (day === null || day > today() || (date !== undefined && day < FIRST_DAY)) {
    return <Problem message={text.value.notFound.day} />;
  }
  return <DailyDeal game={game} day={day} />;
}

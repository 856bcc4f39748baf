import type { JSX } from 'preact';
import { GAME_IDS, isGameId } from '../../engine/games.ts';
import { address } from '../address.ts';
import { text } from '../i18n/text.ts';
import { Problem } from '../parts/Problem.tsx';
import { ReplayScreen } from '../replay/Replay.tsx';
import { Calendar } from './Calendar.tsx';
import { Daily } from './Daily.tsx';
import { Help } from './Help.tsx';
import { OpenDeal } from './OpenDeal.tsx';
import { Settings } from './Settings.tsx';
import { Statistics } from './Statistics.tsx';
import { Tables } from './Tables.tsx';
import { Wins } from './Wins.tsx';

const PLAIN = new Map(
  Object.entries({ help: Help, wins: Wins, settings: Settings, deal: OpenDeal }),
);
const BY_GAME = new Map(Object.entries({ tables: Tables, stats: Statistics, calendar: Calendar }));

/** Every screen but the menu and the table. */
export function Pages(): JSX.Element {
  const { notFound } = text.value;
  const { parts } = address.value;
  const [page = '', subject, date] = parts;
  const game = subject ?? GAME_IDS[0];
  const [Plain, ByGame] = [PLAIN.get(page), BY_GAME.get(page)];
  if (Plain && parts.length === 1) return <Plain />;
  if (ByGame && isGameId(game) && parts.length <= 2) return <ByGame game={game} />;
  if (page === 'daily' && isGameId(game) && parts.length <= 3)
    return <Daily game={game} date={date} />;
  if (page === 'replay' && subject && parts.length === 2) return <ReplayScreen seed={subject} />;
  return <Problem message={page === 'play' && isGameId(subject) ? notFound.deal : notFound.page} />;
}

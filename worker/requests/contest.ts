import { isGameId } from '../../src/engine/games.ts';
import { parseDate, parseWeek, weekAround } from '../../src/protocol/periods.ts';
import { ALL_TIME, type Contest, type HomeContest } from '../database/leaderboards.ts';
import { badRequest, refusal } from '../refusals.ts';
import type { Parsed } from './body.ts';

/** Reads the game and the `period` of `/api/tables/<game>`. */
export function parseContest(
  game: string,
  period: string | undefined,
  now: number,
): Parsed<Contest> {
  if (!isGameId(game)) return refusal('not-found');
  if (!period) return { ok: true, request: { game, period: ALL_TIME } };

  const week = period === 'week' ? weekAround(now) : parseWeek(period);
  if (!week) return badRequest('The period must be "week", or a week such as "2026-W52".');
  return { ok: true, request: { game, period: { kind: 'week', ...week } } };
}

/** Reads the address `/api/daily/<game>/<date>`. */
export function parseDailyContest(game: string, date: string): Parsed<HomeContest> {
  if (!isGameId(game)) return refusal('not-found');
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? parseDate(date) : null;
  if (day === null) return badRequest('The date must be a real one, written as 2026-12-25.');
  return { ok: true, request: { game, period: { kind: 'day', day } } };
}

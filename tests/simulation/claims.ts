// The wins that a simulated player comes up with, honest and false.
import { GAME_IDS } from '../../src/engine/games.ts';
import { dailySeed } from '../../src/protocol/daily.ts';
import { makeDate } from '../../src/protocol/periods.ts';
import { dealSeed } from '../../src/protocol/tickets.ts';
import { dailyWinId } from '../../src/protocol/win-ids.ts';
import { signTicket } from '../../worker/tickets.ts';
import { DAY_MS, HOUR_MS } from './calendar.ts';
import { findLine } from './lines.ts';

/** How long the app waits for a fresh ticket. */
const TICKET_TRIP_MS = 1_100;
const DAILY_ODDS = 0.3;
const DEALS_TO_TRY = 100;

/** Each makes a false win of an honest one. `end` is where the device must leave it. */
export const LIES = {
  'illegal move': {
    end: ['refused', 'illegal-move'],
    tell: ({ actions }) => ({ actions: actions.replace(/^\S+/, 'u') }),
  },
  unfinished: {
    end: ['refused', 'not-won'],
    tell: ({ actions, times }) => ({
      actions: actions.replace(/ \S+$/, ''),
      times: times.slice(1),
    }),
  },
  'too fast': {
    end: ['refused', 'too-fast'],
    tell: ({ times }) => ({ times: times.map((_, index) => index) }),
  },
  'over an hour': {
    end: ['refused', 'too-long'],
    tell: ({ times }) => ({ times: times.with(-1, HOUR_MS + 1) }),
  },
  'forged ticket': { end: ['waiting', 'bad-ticket'], secret: 'a guess' },
  'older than its ticket': { end: [null, 'clock-mismatch'], gapMs: -10_000 * HOUR_MS },
  'of another day': { end: ['refused', 'day-closed'], daysAgo: 2 },
};

/** The nth win's deal, with its line: of the ticket or, given a day, of that day. */
export async function findDeal(chance, { key, nth, day }) {
  let game = chance.pick(GAME_IDS);
  for (let deal = nth * DEALS_TO_TRY; ; deal++) {
    const seed = await (day ? dailySeed(game, day) : dealSeed(key, game, deal));
    const words = await findLine(game, seed);
    if (words && !day) return { words, winId: seed, game, deal, seed };
    if (words) {
      const daily = { date: makeDate(day) };
      const winId = await dailyWinId(key, game, deal, daily.date);
      return { words, winId, game, deal, seed, daily };
    }
    // A day has only one deal of each game.
    if (day) game = chance.pick(GAME_IDS);
  }
}

/** A win as the app would save it at `now`, under a ticket issued when it could have been. */
export async function makeClaim(chance, { key, nth, secret, now, zoneMs, lie }) {
  const { tell, daysAgo = 0, ...forged } = LIES[lie] ?? {};
  const isDaily = daysAgo > 0 || chance.happens(DAILY_ODDS);
  const day = isDaily && Math.floor((now + (daysAgo > 0 ? 0 : zoneMs)) / DAY_MS) - daysAgo;
  const { words, winId, ...dealt } = await findDeal(chance, { key, nth, day });
  // Few times, so that the tables have ties to break.
  const timeMs = 120_000 + chance.below(12) * 750;
  const times = words.map((_, index) => Math.round((timeMs * (index + 1)) / words.length));
  const played = { ...dealt, actions: words.join(' '), times };

  const live = chance.happens(0.5);
  const gapMs = forged.gapMs ?? chance.below(live ? TICKET_TRIP_MS : 100 * HOUR_MS);
  const issuedAt = now - timeMs - gapMs;
  const { ticket } = await signTicket(forged.secret ?? secret, key, issuedAt);
  return { live, issuedAt, winId, win: { ...played, ...tell?.(played), ticket, wonAt: now } };
}

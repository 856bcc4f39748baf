// A count of all that happened in a run, which shows that no check passed for want of cases.
import { weekAt } from './calendar.ts';
import { UNKNOWN } from './wishes.ts';

const hasOneOwner = ({ owners, isAnyones }) => owners.length === 1 && !isAnyones;

export function addUp(lives, rows) {
  const wins = lives.flatMap((life) => life.wins);
  const keys = lives.flatMap((life) => life.keys).filter(({ names }) => names.join() !== UNKNOWN);
  const stored = new Set(rows.map(({ seed }) => seed));
  const owed = wins.filter(({ lie, isOwed }) => !lie && isOwed);
  const honest = owed.filter(({ winId }) => stored.has(winId));
  const ordinary = rows.filter((row) => !row.daily_seed);
  const missedWeek = ordinary.filter((row) => row.arrived_at > weekAt(row.won_at).closesAt);
  const tally = {
    'honest wins': honest.length,
    'honest wins with one right owner': honest.filter(hasOneOwner).length,
    'daily wins': honest.filter(({ win }) => win.daily).length,
    'daily wins too late for their day': owed.length - honest.length,
    'wins too late for their week': missedWeek.length,
    'wins taken off': honest.filter(({ record }) => record?.state === 'taken-off').length,
    'false wins': wins.filter(({ lie }) => lie).length,
    'wins killed before any save': wins.filter(({ lie, isOwed }) => !lie && !isOwed).length,
    keys: keys.length,
    'keys with one right name': keys.filter(({ names }) => names.length === 1).length,
    weeks: new Set(ordinary.map((row) => weekAt(row.won_at).name)).size,
  };
  const games = honest.map(({ win }) => [win.game, 1]);
  const events = lives.flatMap((life) => Object.entries(life.tally));
  for (const [what, count] of [...games.sort(), ...events.sort()]) {
    tally[what] = (tally[what] ?? 0) + count;
  }
  return tally;
}

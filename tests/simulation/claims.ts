// The wins that a simulated player comes up with, honest and false, and the names they give.
import { signTicket } from '../../worker/tickets.ts';

const HOUR_MS = 3_600_000;
/** How long the app waits for a fresh ticket. */
const TICKET_TRIP_MS = 1_100;

export const COUNTRIES = ['TH', 'SE', 'JP'];

/** Each makes a false win of an honest one. `end` is where the device must leave it. */
export const LIES = {
  'illegal move': {
    end: ['refused', 'illegal-move'],
    tell: ({ actions }) => ({ actions: actions.replace(/^\S+/, '00') }),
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
};

/** Few times, so that the tables have ties to break. */
export const pickTime = (chance) => 60_000 + chance.below(400) * 250;

/** A name in one of its spellings. One in ten is a player that the server will not take. */
export function pickPlayer(chance, names) {
  const spelling = chance.pick(['Mali', 'MALI', 'Ｍali', 'มะลิ']);
  const player = { name: `${spelling} ${chance.below(names)}`, country: chance.pick(COUNTRIES) };
  if (!chance.happens(0.1)) return player;
  return { ...player, ...chance.pick([{ name: 'x' }, { country: 'ZZ' }]) };
}

export const isAcceptable = ({ name, country }) => name !== 'x' && country !== 'ZZ';

/** A win as the app would save it at `now`, under a ticket issued when it could have been. */
export async function makeClaim(chance, { key, ...played }, { secret, now, lie }) {
  const live = chance.happens(0.5);
  const { tell, ...forged } = LIES[lie] ?? {};
  const gapMs = forged.gapMs ?? chance.below(live ? TICKET_TRIP_MS : 100 * HOUR_MS);
  const issuedAt = now - played.times.at(-1) - gapMs;
  const { ticket } = await signTicket(forged.secret ?? secret, key, issuedAt);
  return { live, issuedAt, win: { ...played, ...tell?.(played), ticket, wonAt: now } };
}

import type { JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import { dailySeed, FIRST_DAY } from '../../protocol/daily.ts';
import { today } from '../../protocol/periods.ts';
import { pathOf } from '../navigation/paths.ts';
import { useLoaded } from '../parts/useLoaded.ts';
import { useServices, useStrings } from '../services.ts';

const PACES_MS = [4_000, 2_000, 1_000];
/** A date is over everywhere within this many days, so racing it rehearses no contest. */
const OPEN_DAYS = 2;

/** For a leaderboard with nobody to race: the solution, on a past daily deal, since that can be won. */
export function CoachRace({ game }: { game: GameId }): JSX.Element | null {
  const { race } = useStrings();
  const { loader } = useServices();
  const seed = useLoaded(() => {
    const pastDays = Math.max(1, today() - OPEN_DAYS - FIRST_DAY);
    const day = FIRST_DAY + Math.floor(Math.random() * pastDays);
    return loader.want(() => dailySeed(game, day));
  });
  if (!seed) return null;
  return (
    <section class="coach-race">
      <p>{race.coachOffer}</p>
      <div class="actions">
        {PACES_MS.map((paceMs) => (
          <a
            key={paceMs}
            class="button"
            href={pathOf({ screen: 'play', game, seed, race: { pace: `${paceMs}` } })}
            data-intent="new"
          >
            {race.pace(paceMs / 1000)}
          </a>
        ))}
      </div>
    </section>
  );
}

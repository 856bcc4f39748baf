import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { actionsBy } from '../../play/replays/playback.ts';
import { findRival, progressOfRival, type Race } from '../../play/replays/race.ts';
import type { Rival } from '../../play/session/deals.ts';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import type { RaceQuery } from '../../protocol/routes.ts';
import { formatTime, isolate } from '../format.ts';
import { useLoaded } from '../parts/useLoaded.ts';
import { useServices, useStrings } from '../services.ts';

const PACE_MS = { least: 200, most: 20_000 };

function raceOf({ deal, win, pace }: RaceQuery): Race {
  const paceMs = Math.max(PACE_MS.least, Math.min(Math.round(Number(pace)), PACE_MS.most));
  return { dealId: deal, winId: win, paceMs: pace && paceMs ? paceMs : undefined };
}

/** The run that this game is set against: null with no race, or until it is known to be `missing`. */
function useRival(game: GameInPlay): Rival | 'missing' | null {
  const { router, replays, sync } = useServices();
  const { route } = router.visit.value;
  const race = route.screen === 'play' ? route.race : undefined;
  const rival = useComputed(() => game.deal.value.rival).value;
  // One that is out of reach is looked for again when the server answers a sync.
  const isFound = useLoaded(
    async () => race && findRival(replays, game, raceOf(race)),
    sync.failure.value,
  );
  return race ? (rival ?? (isFound === false ? 'missing' : null)) : null;
}

function Lanes({ game, rival }: { game: GameInPlay; rival: Rival }): JSX.Element {
  const { race, leaderboard } = useStrings();
  const own = useComputed(() => game.rules.progress(game.position.value));
  const progress = useMemo(() => progressOfRival(game, rival), [rival]);
  const step = actionsBy(rival.times, game.seconds.value * 1000);
  return (
    <>
      <label>
        <span>{leaderboard.you}</span>
        <progress value={own} />
      </label>
      <label class="rival">
        <bdi>
          {rival.paceMs ? race.coachAt(rival.paceMs / 1000) : (rival.name ?? race.earlierSelf)}
        </bdi>
        <progress value={progress[step] ?? 0} />
      </label>
    </>
  );
}

export function RaceStrip({ game }: { game: GameInPlay }): JSX.Element | null {
  const { race } = useStrings();
  const rival = useRival(game);
  if (!rival) return null;
  return (
    <section class="strip race" aria-label={race.title}>
      {rival === 'missing' ? <p>{race.missing}</p> : <Lanes game={game} rival={rival} />}
    </section>
  );
}

export function RaceResult({ game }: { game: GameInPlay }): JSX.Element | null {
  const { race } = useStrings();
  const rival = useRival(game);
  if (!rival || rival === 'missing') return null;
  const nobody = rival.paceMs ? race.solutionAt(rival.paceMs / 1000) : race.earlierRun;
  const name = rival.name === null ? nobody : isolate(rival.name);
  if (game.deal.value.help) return <p class="banner">{race.coached(name)}</p>;
  const leadMs = (rival.times.at(-1) ?? 0) - game.elapsedMs();
  const outcome = leadMs > 0 ? race.ahead : leadMs < 0 ? race.behind : race.level;
  return <p class="banner">{outcome(name, formatTime(Math.abs(leadMs)))}</p>;
}

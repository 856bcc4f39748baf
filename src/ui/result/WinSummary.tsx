import type { JSX } from 'preact';
import { countActions } from '../../engine/replay-words.ts';
import { Scorer } from '../../engine/scoring.ts';
import { withWins } from '../../play/records/history.ts';
import { msOffBest } from '../../play/records/statistics.ts';
import type { Game } from '../../play/session/game.ts';
import { dealId } from '../../play/session/saved-games.ts';
import { idOf, type Win } from '../../play/wins/my-wins.ts';
import { formatDuration, formatTime, secondsApart } from '../format.ts';
import { useFormats } from '../i18n/formats.ts';
import { type Figure, Figures } from '../parts/Figures.tsx';
import { useLoaded } from '../parts/useLoaded.ts';
import { useServices, useStrings } from '../services.ts';
import { SyncNow } from '../wins/SyncNow.tsx';
import { usePlaces } from '../wins/usePlaces.ts';
import { WinState } from '../wins/WinState.tsx';

interface Props {
  game: Game;
  /** None for practice, or until it has been read. */
  win: Win | undefined;
}

export function Score({ game, win }: Props): JSX.Element {
  const { dealIndex, myWins, settings } = useServices();
  const { result } = useStrings();
  const formats = useFormats();
  const saved = game.saved.value;
  const practice = game.practice.value;
  const { moves, undos } = countActions(saved.words);
  const deals = useLoaded(() => dealIndex.of(saved.game));
  // A win for a day's table is compared on that table alone.
  const isKnown = deals && (practice || (win && !win.daily));
  const offMs = isKnown ? msOffBest(withWins(deals, myWins.pending.value), dealId(saved)) : null;
  const { relaxedClock, showScore } = settings.current.value;
  const showsTime = saved.relaxed ? relaxedClock : practice !== 'untimed';
  const score = showScore ? new Scorer(game.rules).tally(game.state.value.line).score : null;
  const figures: Figure[] = [
    [result.time, (saved.relaxed ? formatDuration : formatTime)(game.elapsedMs())],
    [result.moves, moves],
    [result.undos, undos],
  ];
  if (score !== null) figures.push([result.score, score]);
  // A ranked win is compared with its name's best, beside its state.
  const showsGap = offMs !== null && offMs > 0 && win?.state !== 'ranked';
  return (
    <div class="score">
      <Figures figures={figures.slice(showsTime ? 0 : 1)} />
      {offMs !== null && offMs < 0 && <mark>{practice ? result.bestPractice : result.best}</mark>}
      {showsGap && <small>{result.offBest(formats.number(secondsApart(offMs)))}</small>}
    </div>
  );
}

/** Whether the win is on the leaderboards, and if not, why. */
export function Outcome({ game, win }: Props): JSX.Element {
  const { myWins } = useServices();
  const { practice, wins } = useStrings();
  const placeOf = usePlaces();
  const reason = game.practice.value;
  if (reason) return <p class="outcome">{practice[reason]}</p>;
  const isStalled =
    win && ((win.state === 'waiting' && win.tries > 0) || myWins.disputed.value.has(idOf(win)));
  return (
    <>
      <p class="outcome" role="status">
        {win && <WinState win={win} placeOf={placeOf} />}
        {isStalled && <SyncNow />}
      </p>
      {myWins.isAtRisk.value && <p class="problem">{wins.atRisk}</p>}
    </>
  );
}

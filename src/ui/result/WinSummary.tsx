import type { JSX } from 'preact';
import { countActions } from '../../engine/replay-words.ts';
import { Scorer } from '../../engine/scoring.ts';
import { hasBalance } from '../../engine/vegas.ts';
import { isLaterTry } from '../../play/records/balance.ts';
import { msOffBest } from '../../play/records/statistics.ts';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import type { Win } from '../../play/wins/win.ts';
import { formatDuration, formatTime, secondsApart } from '../format.ts';
import { useBalance } from '../game/useBalance.ts';
import { useFormats } from '../i18n/formats.ts';
import { type Figure, Figures } from '../parts/Figures.tsx';
import { useServices, useStrings } from '../services.ts';
import { SyncNow } from '../wins/SyncNow.tsx';
import { usePlaces } from '../wins/usePlaces.ts';
import { WinState } from '../wins/WinState.tsx';

interface Props {
  game: GameInPlay;
  /** None for practice, or until it has been read. */
  win: Win | undefined;
}

export function Score({ game, win }: Props): JSX.Element {
  const { records, settings } = useServices();
  const { result, balance: words } = useStrings();
  const formats = useFormats();
  const deal = game.deal.value;
  const mode = deal.mode.kind;
  const { moves, undos } = countActions(deal.words);
  const deals = records.deals.value;
  // A win for a day's leaderboard or a challenge is compared there alone.
  const hasOwnContest = mode === 'challenge' || (mode === 'ranked' && deal.origin.kind === 'daily');
  const offMs = deals && !hasOwnContest ? msOffBest(deals, deal.id) : null;
  const { relaxedClock, showScore } = settings.current.value;
  const showsTime = mode === 'relaxed' ? relaxedClock : mode !== 'untimed';
  const balance = useBalance(deal.game);
  const hasScore = showScore || hasBalance(deal.game);
  const score = hasScore ? new Scorer(game.rules).tally(game.state.value.line).score : null;
  const figures: Figure[] = [
    [result.moves, moves],
    [result.undos, undos],
  ];
  if (score !== null) figures.push([result.score, score]);
  if (balance !== null) figures.push([words.title, balance]);
  // A ranked win is compared with its name's best, beside its state.
  const showsGap = offMs !== null && offMs > 0 && win?.state !== 'ranked';
  return (
    <>
      {showsTime && (
        <p class="score">
          <b translate={false}>
            {(mode === 'relaxed' ? formatDuration : formatTime)(game.elapsedMs())}
          </b>{' '}
          {offMs !== null && offMs < 0 && (
            <mark>
              {mode === 'ranked' ? result.best : result.bestPractice}
              {offMs > -Infinity && ` · ${result.faster(formats.number(secondsApart(-offMs)))}`}
            </mark>
          )}
          {showsGap && <small>{result.offBest(formats.number(secondsApart(offMs)))}</small>}
        </p>
      )}
      <Figures figures={figures} />
      {balance !== null && deals && isLaterTry(deals, deal) && <p class="note">{words.firstTry}</p>}
    </>
  );
}

/** Whether the win has been tried and not taken, so that Sync now is worth offering. */
export function useIsStalled(win: Win | undefined): boolean {
  const disputed = useServices().disputes.ids.value;
  return (
    !!win && ((win.state === 'waiting' && win.delivery.tries > 0) || disputed.includes(win.id))
  );
}

/** Whether the win is on the leaderboards, and if not, why. */
export function Outcome({ game, win }: Props): JSX.Element {
  const { records } = useServices();
  const { practice, wins } = useStrings();
  const placeOf = usePlaces();
  const mode = game.mode.value;
  const isStalled = useIsStalled(win);
  if (mode.kind !== 'ranked')
    return <p class="outcome">{practice[mode.kind === 'practice' ? mode.reason : 'untimed']}</p>;
  return (
    <>
      <p class="outcome" role="status">
        {win && <WinState win={win} placeOf={placeOf} />}
        {isStalled && <SyncNow />}
      </p>
      {records.isAtRisk.value && <p class="problem">{wins.atRisk}</p>}
    </>
  );
}

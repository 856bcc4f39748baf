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
  // A win for a day's table is compared on that table alone.
  const isForDay = mode === 'ranked' && deal.origin.kind === 'daily';
  const offMs = deals && !isForDay ? msOffBest(deals, deal.id) : null;
  const { relaxedClock, showScore } = settings.current.value;
  const showsTime = mode === 'relaxed' ? relaxedClock : mode !== 'untimed';
  const balance = useBalance(deal.game);
  const hasScore = showScore || hasBalance(deal.game);
  const score = hasScore ? new Scorer(game.rules).tally(game.state.value.line).score : null;
  const figures: Figure[] = [
    [result.time, (mode === 'relaxed' ? formatDuration : formatTime)(game.elapsedMs())],
    [result.moves, moves],
    [result.undos, undos],
  ];
  if (score !== null) figures.push([result.score, score]);
  // A ranked win is compared with its name's best, beside its state.
  const showsGap = offMs !== null && offMs > 0 && win?.state !== 'ranked';
  return (
    <>
      <div class="score">
        <Figures figures={figures.slice(showsTime ? 0 : 1)} />
        {offMs !== null && offMs < 0 && (
          <mark>{mode === 'ranked' ? result.best : result.bestPractice}</mark>
        )}
        {showsGap && <small>{result.offBest(formats.number(secondsApart(offMs)))}</small>}
      </div>
      {balance !== null && <Figures figures={[[words.title, balance]]} inRows />}
      {balance !== null && deals && isLaterTry(deals, deal) && (
        <p class="outcome">{words.firstTry}</p>
      )}
    </>
  );
}

/** Whether the win is on the leaderboards, and if not, why. */
export function Outcome({ game, win }: Props): JSX.Element {
  const { records, disputes } = useServices();
  const { practice, wins } = useStrings();
  const placeOf = usePlaces();
  const mode = game.mode.value;
  if (mode.kind !== 'ranked')
    return <p class="outcome">{practice[mode.kind === 'practice' ? mode.reason : 'untimed']}</p>;
  const isStalled =
    win &&
    ((win.state === 'waiting' && win.delivery.tries > 0) || disputes.ids.value.includes(win.id));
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

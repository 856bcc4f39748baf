import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Scorer } from '../../engine/scoring.ts';
import { hasBalance } from '../../engine/vegas.ts';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { useServices, useStrings } from '../services.ts';
import { useBalance } from './useBalance.ts';
import { useTrailing } from './useTrailing.ts';

function Count({
  name,
  label,
  value,
}: {
  name: string;
  label: string;
  value: number;
}): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd data-count={name} translate={false} dir="ltr">
        {value}
      </dd>
    </div>
  );
}

/** The move counter and the score, if they are turned on. A game with a balance always shows its score. */
export function Tally({ game }: { game: GameInPlay }): JSX.Element | null {
  const { showMoves, showScore } = useServices().settings.current.value;
  const { result, balance: words } = useStrings();
  const balance = useBalance(game.rules.id);
  const scorer = useMemo(() => new Scorer(game.rules), [game]);
  const { moves, score } = scorer.tally(useTrailing(game.state).value.line);
  const hasScore = (showScore || hasBalance(game.rules.id)) && score !== null;
  if (!showMoves && !hasScore) return null;
  return (
    <dl class="tally">
      {showMoves && <Count name="moves" label={result.moves} value={moves} />}
      {hasScore && <Count name="score" label={result.score} value={score} />}
      {balance !== null && <Count name="balance" label={words.title} value={balance} />}
    </dl>
  );
}

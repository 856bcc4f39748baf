import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { PROGRESS_STEPS } from '../../protocol/leaders.ts';
import { useStrings } from '../services.ts';

/** How far the leaders had got by now, beside how far the player has. */
export function LeaderLanes({ game }: { game: GameInPlay }): JSX.Element | null {
  const { race, leaderboard, challenge } = useStrings();
  const own = useComputed(() => game.rules.progress(game.position.value));
  const { leaders = [] } = game.deal.peek();
  if (leaders.length === 0) return null;
  const nowMs = game.seconds.value * 1000;
  return (
    <section
      class={leaders.length > 1 ? 'strip race crowded' : 'strip race'}
      aria-label={race.title}
    >
      <label>
        <span>{leaderboard.you}</span>
        <progress value={own} />
      </label>
      {leaders.map(({ id, name, progress }) => (
        <label key={id} class="rival">
          <bdi>{name ?? challenge.nameless}</bdi>
          <progress value={progress.filter((atMs) => atMs <= nowMs).length} max={PROGRESS_STEPS} />
        </label>
      ))}
    </section>
  );
}

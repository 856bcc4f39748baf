import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameInPlay } from '../../play/session/game-in-play.ts';
import { useServices, useStrings } from '../services.ts';

const SECONDS = 3;

/** Counts down to a race, and starts it. It waits while the page is hidden. */
export function Countdown({ game }: { game: GameInPlay }): JSX.Element {
  const { notices } = useServices();
  const { race } = useStrings();
  const [left, setLeft] = useState(SECONDS);

  useEffect(() => {
    notices.announce(left === SECONDS ? race.startsIn(left) : `${left}`);
    const timer = setInterval(() => {
      if (document.hidden) return;
      if (left > 1) return setLeft(left - 1);
      clearInterval(timer);
      game.resume();
      notices.notify(race.go);
    }, 1000);
    return () => clearInterval(timer);
  }, [left]);

  return (
    <p key={left} class="countdown" data-countdown translate={false}>
      {left}
    </p>
  );
}

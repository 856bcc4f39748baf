import { useRef, useState } from 'preact/hooks';
import type { GameId } from '../../engine/games.ts';
import type { ChallengeProblem } from '../../play/challenges/challenges.ts';
import type { Won } from '../../play/session/deals.ts';
import { useServices } from '../services.ts';

type Problem = ChallengeProblem | 'no-deals';

interface Making {
  state: 'idle' | 'making' | 'failed';
  problem: Problem | null;
  /** These give the challenge's id. Null if it was not made, or nobody waits for it any longer. */
  fresh(count: number, rematch?: { after: string; key?: string }): Promise<string | null>;
  fromWin(win: Won): Promise<string | null>;
}

export function useMaking(game: GameId): Making {
  const { challenges, dealer, router } = useServices();
  const [state, setState] = useState<'idle' | 'making' | Problem>('idle');
  // A second try asks for the same deals, in case only the reply was lost.
  const proved = useRef<string[]>([]);

  async function run(make: () => Promise<{ id: string } | Problem>): Promise<string | null> {
    if (state === 'making') return null;
    const visit = router.visit.peek();
    setState('making');
    const made = await make();
    setState(typeof made === 'string' ? made : 'idle');
    return typeof made === 'object' && router.visit.peek() === visit ? made.id : null;
  }

  const hasFailed = state !== 'idle' && state !== 'making';
  return {
    state: hasFailed ? 'failed' : state,
    problem: hasFailed ? state : null,
    fromWin: (win) => run(() => challenges.makeFromWin(win)),
    fresh: (count, rematch) =>
      run(async () => {
        if (!navigator.onLine) return 'offline';
        if (proved.current.length !== count)
          proved.current = await dealer.winnableSeeds(game, count);
        if (proved.current.length !== count) return 'no-deals';
        return challenges.make(
          { game, seeds: proved.current, after: rematch?.after },
          rematch?.key,
        );
      }),
  };
}

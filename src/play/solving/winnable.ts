import { deal } from '../../engine/deal.ts';
import { GAME_IDS, type GameId } from '../../engine/games.ts';
import { addProved, countProved, takeProved } from '../../storage/proved.ts';
import { dealsFrom } from '../../sync/tickets.ts';
import { type Deal, dealOf } from '../dealing.ts';
import { settings } from '../settings.ts';
import { Thinker } from './thinker.ts';

/** Leaves time to draw the cards within the 1.5 s that a player is asked to wait. */
const FRESH_PROOF_MS = 1_250;
/** A deal that takes more than this to prove is skipped: the next is likely to be easier. */
const EACH_DEAL_NODES = 400_000;
const KEPT_READY = 3;

const dealer = new Thinker();
const stocker = new Thinker();
let isStocking = false;

/** Null if the solver could not say, having been cancelled or never loaded. */
async function isWinnable(
  thinker: Thinker,
  game: GameId,
  seed: string,
  withinMs?: number,
): Promise<boolean | null> {
  const position = deal(game, seed);
  const finding = await thinker.ask({
    kind: 'prove',
    game,
    position,
    nodes: EACH_DEAL_NODES,
    withinMs,
  });
  return finding && finding.result === 'won';
}

async function stockUp(game: GameId): Promise<void> {
  const next = await dealsFrom(game, 'kept');
  while (settings.peek().winnableOnly && (await countProved(game)) < KEPT_READY) {
    const ranked = await next();
    const verdict = ranked && (await isWinnable(stocker, game, ranked.seed));
    if (!ranked || verdict === null) return;
    if (verdict) await addProved(game, ranked);
  }
}

/** Proves a few deals of each game in the background, `first` first. */
export async function keepDealsReady(first: GameId = GAME_IDS[0]): Promise<void> {
  if (isStocking) return;
  isStocking = true;
  // Without storage there is nowhere to keep them, and each deal is proved when it is asked for.
  for (const game of [first, ...GAME_IDS]) await stockUp(game).catch(() => {});
  stocker.stop();
  isStocking = false;
}

/** Skips deals until one is proved, or takes one that is ready once the player has waited enough. */
async function findDeal(game: GameId): Promise<Deal> {
  const deadline = performance.now() + FRESH_PROOF_MS;
  const next = await dealsFrom(game, 'fresh');
  let mayHaveOneReady = true;
  for (;;) {
    const leftMs = deadline - performance.now();
    if (mayHaveOneReady && leftMs <= 0) {
      const ready = await takeProved(game).catch(() => null);
      if (ready) return { ...dealOf({ ...ready, fresh: false }), winnable: true };
      mayHaveOneReady = false;
    }
    const candidate = dealOf(await next());
    const withinMs = mayHaveOneReady ? leftMs : undefined;
    const verdict = await isWinnable(dealer, game, candidate.seed, withinMs);
    // With no solver the game is still dealt, and is not marked as winnable.
    if (verdict === null) return candidate;
    if (!verdict) continue;
    const { standing } = candidate;
    const isLate = typeof standing === 'object' && !mayHaveOneReady;
    return {
      ...candidate,
      standing: isLate ? { ...standing, fresh: false } : standing,
      winnable: true,
    };
  }
}

export async function winnableDeal(game: GameId): Promise<Deal> {
  const found = await findDeal(game);
  void keepDealsReady(game);
  return found;
}

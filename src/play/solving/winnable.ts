import { deal } from '../../engine/deal.ts';
import { GAME_IDS, type GameId } from '../../engine/games.ts';
import { addProved, countProved, takeProved } from '../../storage/proved.ts';
import { dealsFrom, FRESH_FOR_MS } from '../../sync/tickets.ts';
import { type Deal, dealOf } from '../dealing.ts';
import { settings } from '../settings.ts';
import { Thinker } from './thinker.ts';

/** Leaves time to draw the cards within the 1.5 s that a player is asked to wait. */
const FRESH_PROOF_MS = 1_250;
/** A deal that takes more than this to prove is skipped: the next is likely to be easier. */
const EACH_DEAL_NODES = 60_000;
const KEPT_READY = 3;

const dealer = new Thinker();
const stocker = new Thinker();
let isStocking = false;
let latestSearch = 0;

/** Null if the solver could not say, having been cancelled or never loaded. */
async function isWinnable(thinker: Thinker, game: GameId, seed: string): Promise<boolean | null> {
  const position = deal(game, seed);
  const finding = await thinker.ask({
    kind: 'prove',
    game,
    position,
    nodes: EACH_DEAL_NODES,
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

/** Skips deals until one is proved. With no solver, or once overtaken, it gives one unproved. */
async function search(game: GameId, isWanted: () => boolean): Promise<Deal> {
  const next = await dealsFrom(game, 'fresh');
  for (;;) {
    const candidate = dealOf(await next());
    const verdict = isWanted() ? await isWinnable(dealer, game, candidate.seed) : null;
    if (verdict !== false) return verdict ? { ...candidate, winnable: true } : candidate;
  }
}

async function readyDeal(game: GameId): Promise<Deal | null> {
  const ready = await takeProved(game).catch(() => null);
  return ready && { ...dealOf({ ...ready, fresh: false }), winnable: true };
}

/** A deal proved just now or, once the player has waited enough, one that was kept ready. */
export async function winnableDeal(game: GameId): Promise<Deal> {
  const askedAt = Date.now();
  const thisSearch = ++latestSearch;
  const searching = search(game, () => thisSearch === latestSearch);
  const patience = new Promise<null>((resolve) => setTimeout(resolve, FRESH_PROOF_MS, null));
  const quick = await Promise.race([searching, patience]);
  const found = (quick?.winnable ? quick : await readyDeal(game)) ?? (await searching);
  if (thisSearch === latestSearch) latestSearch++;
  void keepDealsReady(game);
  const { standing } = found;
  const isLate = typeof standing === 'object' && Date.now() - askedAt > FRESH_FOR_MS;
  return isLate ? { ...found, standing: { ...standing, fresh: false } } : found;
}

import * as v from 'valibot';
import { GAME_IDS, type GameId } from '../engine/games.ts';
import { read, readAll, update, type Write, write } from './database.ts';
import { dealId, dealWrite } from './deals.ts';

export const SavedGameSchema = v.object({
  /** See `slotOf`. */
  slot: v.string(),
  /** The tab that is playing it. */
  owner: v.string(),
  game: v.picklist(GAME_IDS),
  seed: v.string(),
  /** What lets a win be ranked, or why it cannot be. */
  standing: v.union([
    v.object({ ticket: v.string(), deal: v.number(), fresh: v.boolean() }),
    v.picklist(['chosen', 'no-ticket', 'clock-set-back', 'too-many-actions', 'untimed', 'coached']),
  ]),
  words: v.array(v.string()),
  times: v.array(v.number()),
  /** The game clock and the device's clock, read together. */
  clock: v.object({ elapsedMs: v.number(), wallMs: v.number() }),
  won: v.boolean(),
  /** When it was last put on the table, by the device's clock. */
  openedAt: v.optional(v.number()),
  dealtAt: v.optional(v.number()),
  /** The solver proved that the deal can be won. */
  winnable: v.optional(v.boolean()),
  /** The player has let the coach see the hidden cards. */
  coached: v.optional(v.boolean()),
  /** The date, if it is a daily deal. */
  daily: v.optional(v.string()),
  /** Of the address at which a chosen deal was opened. */
  query: v.optional(v.string()),
  /** The player went on to a new deal, in another slot. */
  left: v.optional(v.boolean()),
});

export type SavedGame = v.InferOutput<typeof SavedGameSchema>;
export type Standing = SavedGame['standing'];
export type PracticeReason = Extract<Standing, string>;

/** Each game has three slots, so that opening a chosen or daily deal never costs a ranked game. */
export function slotOf(game: GameId, { seed, daily }: { seed?: string; daily?: string }): string {
  if (seed === undefined) return game;
  return `${game}/${daily ? 'daily' : 'chosen'}`;
}

/** The game, and its line in the statistics. */
export function gameWrites(saved: SavedGame): Write[] {
  return [['games', saved.slot, saved], dealWrite(saved)];
}

/** Copying a log of more actions than this would hold up the frame that shows the move. */
const LONG_LOG = 500;

/** The statistics are left alone for a mere move, which changes nothing in them. */
export function saveGame(saved: SavedGame, what: 'move' | 'all' = 'all'): Promise<void> {
  if (what === 'all') return write(gameWrites(saved));
  const isLong = saved.words.length > LONG_LOG;
  return write([['games', saved.slot, saved]], isLong ? 'unhurried' : undefined);
}

/** Saves a game unless its slot holds it as far on, or holds a later deal; tells which. */
export async function saveIfLater(saved: SavedGame): Promise<boolean> {
  const isLater = (current: SavedGame): boolean =>
    dealId(current) === dealId(saved)
      ? saved.words.length > current.words.length || (!!saved.coached && !current.coached)
      : saved.clock.wallMs > current.clock.wallMs;
  const written = await update('games', saved.slot, SavedGameSchema, (current) =>
    !current || isLater(current) ? saved : null,
  );
  if (written) await write([dealWrite(saved)]);
  return written !== null;
}

export async function savedGames(): Promise<SavedGame[]> {
  return (await readAll('games', SavedGameSchema)).filter((saved) => saved !== null);
}

/** Whether a slot holds something that is not a saved game. */
export async function holdsDamage(slot: string): Promise<boolean> {
  const record = await read('games', slot, v.unknown());
  return record !== undefined && !v.is(SavedGameSchema, record);
}

/** Makes `owner` the player of a slot's game, if there is one that it `wants`. */
export function claimGame(
  slot: string,
  owner: string,
  wants: (saved: SavedGame) => boolean,
): Promise<SavedGame | null> {
  const claim = (saved: SavedGame | null): SavedGame | null =>
    saved && wants(saved) ? { ...saved, owner } : null;
  // Storage that is too full to take the claim can still give the game back.
  return update('games', slot, SavedGameSchema, claim).catch(() =>
    read('games', slot, SavedGameSchema).then(claim),
  );
}

/** Saves a game unless another tab has claimed its slot; tells which. */
export async function saveIfOwned(saved: SavedGame): Promise<boolean> {
  const written = await update('games', saved.slot, SavedGameSchema, (current) =>
    current && current.owner !== saved.owner ? null : saved,
  );
  return written !== null;
}

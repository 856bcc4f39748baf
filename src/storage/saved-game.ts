import { GAME_IDS, type GameId } from '../engine/games.ts';
import * as v from '../protocol/schema.ts';

/** The run that a game is raced against. Its `name` is null for the player's own, or the coach's. */
const RivalSchema = v.object({
  name: v.nullable(v.string),
  actions: v.string,
  times: v.array(v.number),
  /** Of the coach's line: the time that it takes over each action. */
  paceMs: v.optional(v.number),
});

export const SavedGameSchema = v.object({
  /** See `slotOf`. */
  slot: v.string,
  /** The tab that is playing it. */
  owner: v.string,
  game: v.oneOf(GAME_IDS),
  seed: v.string,
  /** What lets a win be ranked, or why it cannot be. */
  standing: v.either(
    v.object({ ticket: v.string, deal: v.number, fresh: v.boolean }),
    v.oneOf([
      'chosen',
      'no-ticket',
      'insecure',
      'clock-set-back',
      'too-many-actions',
      'untimed',
      'coached',
    ]),
  ),
  words: v.array(v.string),
  times: v.array(v.number),
  /** The game clock and the device's clock, read together. */
  clock: v.object({ elapsedMs: v.number, wallMs: v.number }),
  won: v.boolean,
  /** When it was last put on the table, by the device's clock. */
  openedAt: v.optional(v.number),
  dealtAt: v.optional(v.number),
  /** The solver proved that the deal can be won. */
  winnable: v.optional(v.boolean),
  /** Of a winnable deal, if the player asked for one of that difficulty and got it. */
  grade: v.optional(v.oneOf(['easy', 'hard'])),
  /** The sort of deal that the player asked for, if this is not one. */
  missed: v.optional(v.oneOf(['winnable', 'easy', 'hard'])),
  /** The player has let the coach see the hidden cards. */
  coached: v.optional(v.boolean),
  /** The date, if it is a daily deal. */
  daily: v.optional(v.string),
  /** That date was not yet past for the player when it was dealt. */
  isOnItsDay: v.optional(v.boolean),
  /** The query of a race's address. */
  query: v.optional(v.string),
  rival: v.optional(RivalSchema),
  /** The player went on to a new deal, in another slot. */
  left: v.optional(v.boolean),
  /** Its standing is `untimed`, and its clock counts only the time that it is on screen. */
  relaxed: v.optional(v.boolean),
  /** Its clock stands still: a relaxed game that the player paused, or a race yet to start. */
  paused: v.optional(v.boolean),
});

export type SavedGame = v.Infer<typeof SavedGameSchema>;
export type Rival = v.Infer<typeof RivalSchema>;
export type PracticeReason = Extract<SavedGame['standing'], string>;

/** A deal that the player asked for by its seed or date, alone or as a race. */
export type ChosenDeal = Pick<SavedGame, 'seed' | 'daily' | 'isOnItsDay' | 'query'>;

/**
 * Each game has one slot for New deal, and each chosen deal its own, so no game displaces another.
 * Relaxed games have slots apart, which older builds never open.
 */
export function slotOf(game: GameId, chosen?: ChosenDeal, relaxed?: boolean): string {
  if (relaxed) return `${slotOf(game, chosen)}?relaxed`;
  if (!chosen) return game;
  const { seed, daily, query = '' } = chosen;
  return daily ? `${game}/daily/${daily}` : `${game}/${seed}${query}`;
}

/** Where older builds keep a game's one chosen deal, or its one daily deal. */
export function sharedSlotOf(game: GameId, { daily }: Pick<ChosenDeal, 'daily'>): string {
  return `${game}/${daily ? 'daily' : 'chosen'}`;
}

/** The same seed can be dealt many times, as practice. */
export function dealId({ dealtAt = 0, seed }: SavedGame): string {
  return `${dealtAt}-${seed}`;
}

/** The `idOf` the win that a game with a ticket makes. */
export function winIdOf(saved: SavedGame): string {
  return saved.daily ? dealId(saved) : saved.seed;
}

import { type Card, parseCard } from './cards.ts';

/**
 * Every game, in the order of the menu and the tables: its family, the cards of its emblem, and the
 * family's file, which exports the rules under the game's id. It is fetched only when needed.
 */
const GAMES = {
  klondike: entry('klondike', 'AS KH', () => import('./games/klondike.ts')),
  spider1: entry('spider', 'QS KS', () => import('./games/spider.ts')),
  spider2: entry('spider', 'JS QH', () => import('./games/spider.ts')),
  freecell: entry('freecell', 'AD JC', () => import('./games/freecell.ts'), { classicDeals: true }),
  klondike3: entry('klondike', 'AC 2D 3S', () => import('./games/klondike.ts')),
  spider4: entry('spider', '4C 4D 4S 4H', () => import('./games/spider.ts')),
  pyramid: entry('pyramid', '6H 7C', () => import('./games/pyramid.ts')),
  tripeaks: entry('tripeaks', 'KD AS 2H', () => import('./games/tripeaks.ts')),
  golf: entry('golf', '8D 9C', () => import('./games/golf.ts')),
  yukon: entry('yukon', 'KC 5H', () => import('./games/yukon.ts')),
  fortythieves: entry('fortythieves', 'JD TD', () => import('./games/fortythieves.ts')),
};

interface Entry<FamilyName, File> {
  readonly family: FamilyName;
  readonly emblem: string;
  readonly load: () => Promise<File>;
  readonly classicDeals: boolean;
}

function entry<FamilyName extends string, File>(
  family: FamilyName,
  emblem: string,
  load: () => Promise<File>,
  { classicDeals = false } = {},
): Entry<FamilyName, File> {
  return { family, emblem, load, classicDeals };
}

export type GameId = keyof typeof GAMES;
export type Family = (typeof GAMES)[GameId]['family'];

export const GAME_IDS = Object.keys(GAMES) as readonly GameId[];

export function isGameId(value: unknown): value is GameId {
  return GAME_IDS.includes(value as GameId);
}

export function familyOf(game: GameId): Family {
  return GAMES[game].family;
}

export function emblemOf(game: GameId): Card[] {
  return GAMES[game].emblem.split(' ').map(parseCard);
}

/** Whether the game also takes the numbered seeds, such as `ms-617`. */
export function hasClassicDeals(game: GameId): boolean {
  return GAMES[game].classicDeals;
}

/** The family's file, which has the rules under the game's id. `loadRules` is the way to them. */
export const LOADERS: { [Id in GameId]: Pick<(typeof GAMES)[Id], 'load'> } = GAMES;

import { freecell } from './families/freecell.ts';
import { klondike } from './families/klondike.ts';
import { spider } from './families/spider.ts';
import type { Rules } from './rules.ts';

/** In the order of the menu and the tables: the core four, then the extras. */
export const GAME_IDS = [
  'klondike',
  'spider1',
  'spider2',
  'freecell',
  'klondike3',
  'spider4',
] as const;

export type GameId = (typeof GAME_IDS)[number];

export const GAMES: Record<GameId, Rules> = {
  klondike: klondike(1),
  spider1: spider('SSSSSSSS'),
  spider2: spider('HSHSHSHS'),
  freecell,
  klondike3: klondike(3),
  spider4: spider('CDHSCDHS'),
};

export function isGameId(value: unknown): value is GameId {
  return GAME_IDS.includes(value as GameId);
}

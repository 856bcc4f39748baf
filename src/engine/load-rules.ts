import { type GameId, LOADERS } from './games.ts';
import type { Rules } from './rules.ts';

/** This type is what makes the checker ask each family's file for its games. */
const FILES: { [Id in GameId]: { load(): Promise<Record<Id, Rules>> } } = LOADERS;

export async function loadRules<Id extends GameId>(game: Id): Promise<Rules> {
  return (await FILES[game].load())[game];
}

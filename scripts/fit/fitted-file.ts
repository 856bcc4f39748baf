import { readFileSync, writeFileSync } from 'node:fs';
import { declarationOf, GAME_IDS, type GameId } from '../../src/engine/games.ts';
import type { Fitted } from '../../src/search/fitted.ts';
import { inCheckout } from '../root.js';

const PATH = inCheckout('src/search/fitted.json');

const read = (): Partial<Record<GameId, Fitted>> => JSON.parse(readFileSync(PATH, 'utf8'));

/** What the game has already, or else what the game has whose declaration is most like its own. */
export function startingPoint(game: GameId): Fitted {
  const all = read();
  const fields = (id: GameId): string[] =>
    Object.entries(declarationOf(id)).map((field) => JSON.stringify(field));
  const likeness = (id: GameId): number =>
    fields(id).filter((field) => fields(game).includes(field)).length;
  const [nearest] = GAME_IDS.filter((id) => id in all).sort((a, b) => likeness(b) - likeness(a));
  return all[game] ?? (all[nearest as GameId] as Fitted);
}

/** A line for each part of each game, in the catalogue's order. */
export function saveFitted(game: GameId, fitted: Fitted): void {
  const all = { ...read(), [game]: fitted };
  const games = GAME_IDS.filter((id) => id in all).map((id) => {
    const parts = Object.entries(all[id] as Fitted).map(
      ([part, numbers]) => `    "${part}": ${JSON.stringify(numbers)}`,
    );
    return `  "${id}": {\n${parts.join(',\n')}\n  }`;
  });
  writeFileSync(PATH, `{\n${games.join(',\n')}\n}\n`);
}

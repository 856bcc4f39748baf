import { GAME_IDS } from '../../src/engine/games.ts';
import type { Best } from '../../src/protocol/players.ts';
import { type Connection, runBatch } from './batches.ts';
import { ANY_TIMING } from './leaderboards.ts';
import { ENTRIES_BY_OWNER } from './ranks.ts';

// The joins' order makes it one seek for each game, however many weeks and days the player has.
const READ_BESTS = `
  SELECT entry.game, entry.time_ms AS timeMs, win.seed, win.timing
  FROM players AS player CROSS JOIN json_each(@games) AS game
  CROSS JOIN ${ENTRIES_BY_OWNER}
    ON entry.owner = player.owner AND entry.game = game.value AND entry.period = ''
  CROSS JOIN wins AS win ON win.id = entry.win
  WHERE player.id = @id AND entry.in_world & ${ANY_TIMING}`;

/** A player's row on each game's all-time leaderboard of the world, in the catalogue's order. */
export async function readBests(db: Connection, id: string): Promise<Best[]> {
  const games = JSON.stringify(GAME_IDS);
  const [bests] = await runBatch<[Best[]]>(db, [READ_BESTS], { id, games });
  return bests;
}

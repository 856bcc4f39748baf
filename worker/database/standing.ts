/**
 * Tells a device how its players and wins stand. A restored database cannot know what it has lost,
 * but it has lost everything after some moment. So a device need only ask about its latest writes.
 */

import type { StandingReply, StandingRequest } from '../../src/protocol/standing.ts';
import { isPlayerBanned, isRemoved } from './bans.ts';
import { type Connection, runBatch } from './batches.ts';
import { HELD_NAME, JOIN_NAMES } from './held-names.ts';
import { NAME } from './owners.ts';
import { type Flag, identify, STORED_PLAYER, type StoredPlayer } from './player-facts.ts';
import { describePlayer } from './players.ts';
import { PRUNED_BEFORE } from './settings.ts';

/** More than one, since the last may be pruned, and two renames may share an instant. */
const LATEST_OF_EACH = 2;

interface WinRow {
  winId: string;
  arrival: number;
  renamedAt: number;
  naming: number;
  isNamed: Flag;
  playerId: string | null;
  isRemoved: Flag;
}

const READ = [
  `SELECT player.id, ${STORED_PLAYER} AS player, ${isPlayerBanned('player')} AS isBanned
   FROM json_each(@playerIds) AS asked CROSS JOIN players AS player ON player.id = asked.value`,
  `SELECT win.seed AS winId, win.id AS arrival, ifnull(renamed_at, 0) AS renamedAt, win.naming,
     ifnull(${NAME}, ${HELD_NAME}) IS NOT NULL AS isNamed,
     ifnull(held_player.id, player.id) AS playerId, ${isRemoved('win.seed')} AS isRemoved
   FROM json_each(@winIds) AS asked CROSS JOIN wins AS win ON win.seed = asked.value ${JOIN_NAMES}`,
  `SELECT ${PRUNED_BEFORE} AS prunedBefore`,
];

export async function readStanding(
  db: Connection,
  { keys = [], wins = [] }: StandingRequest,
  holds: boolean,
): Promise<StandingReply> {
  const identities = await Promise.all(keys.map(identify));
  const [playerRows, winRows, [{ prunedBefore }]] = await runBatch<
    [{ id: string; player: string; isBanned: Flag }[], WinRow[], [{ prunedBefore: number }]]
  >(db, READ, {
    playerIds: JSON.stringify(identities.map(({ playerId }) => playerId)),
    winIds: JSON.stringify(wins.map(({ winId }) => winId)),
  });

  const players = identities.map(({ playerId, keyHash }) => {
    const row = playerRows.find(({ id }) => id === playerId);
    const player: StoredPlayer | undefined = row && JSON.parse(row.player);
    if (player?.keyHash !== keyHash) return null;
    return { ...describePlayer(playerId, player, holds), ...(row?.isBanned && { banned: true }) };
  });

  const stored = new Map(winRows.map((row) => [row.winId, row]));
  const lost = wins.filter(({ winId, wonAt, naming, isNamed }) => {
    const row = stored.get(winId);
    if (!row) return isNamed || wonAt >= prunedBefore;
    return row.naming < naming && (isNamed || row.isNamed);
  });

  const changed = wins.filter(({ winId, naming, playerId }) => {
    const row = stored.get(winId);
    if (!row || row.naming < naming) return false;
    return row.isRemoved || row.naming > naming || (playerId && playerId !== row.playerId);
  });
  const latestBy = (order: 'arrival' | 'renamedAt'): WinRow[] =>
    winRows
      .filter((row) => row[order] > 0)
      .sort((a, b) => b[order] - a[order])
      .slice(0, LATEST_OF_EACH);
  const latest = new Set([...latestBy('arrival'), ...latestBy('renamedAt')]);
  return { players, lost: idsOf(lost), changed: idsOf(changed), latest: idsOf([...latest]) };
}

function idsOf(wins: { winId: string }[]): string[] {
  return wins.map(({ winId }) => winId);
}

import { lookCloser } from '../../src/operator/look-closer.ts';
import { type ListedName, mostSuspectFirst, type Suspect } from '../../src/protocol/operator.ts';
import { sharedSeedOf } from '../../worker/database/entry-rows.ts';
import { parseHomePeriod } from '../../worker/database/leaderboards.ts';
import type { RunBatch } from '../../worker/database/operator/changes.ts';
import {
  type NameRow,
  READ_LATEST,
  READ_LEADERS,
  READ_NAMES,
  READ_REPLAYS,
  READ_SUSPECTS,
  type SuspectRow,
} from '../../worker/database/operator/suspects.ts';
import { parseReplay } from '../../worker/database/replays.ts';
import { listName, listWin, readLists } from '../../worker/operator/queue.ts';
import { IDS_AT_ONCE } from './wins.ts';

/** Most suspect first. `uncompared` wins are those that the solver had no time for. */
export async function findSuspects(
  run: RunBatch,
  solverMs: number,
): Promise<{ suspects: Suspect[]; names: ListedName[]; uncompared: number }> {
  const [reading, nameRows, ...lists] = await readLists<[NameRow[], ...SuspectRow[][]]>(
    run,
    [READ_NAMES, READ_LEADERS, READ_SUSPECTS, READ_LATEST],
    Date.now(),
  );
  // The solver takes them in this order, so a flood does not keep it from the first places.
  const rows = [...new Map(lists.flat().map((row) => [row.winId, row])).values()];
  const winIds = JSON.stringify(rows.slice(0, IDS_AT_ONCE).map(({ winId }) => winId));
  const packed = (await run([READ_REPLAYS], { winIds })).flat();
  const logs = new Map(packed.map(({ winId, replay }) => [winId, String(replay)]));

  const deadline = performance.now() + solverMs;
  const shouldStop = (): boolean => performance.now() >= deadline;
  const suspects: Suspect[] = [];
  let uncompared = 0;
  for (const row of rows) {
    const { isUnassessed, heldAt, place, ...win } = await listWin(row, reading);
    const log = logs.get(win.winId);
    if (!row.approved && log) {
      const { game, winId } = win;
      const seed = (await sharedSeedOf({ game, period: parseHomePeriod(row.period) })) ?? winId;
      const replay = { game, seed, ...(await parseReplay(log)) };
      const found = lookCloser({ replay, isUnassessed, floors: reading.floors }, shouldStop);
      win.reasons.push(...found.reasons);
      if (found.likeness === null && shouldStop()) uncompared++;
    } else if (!row.approved) {
      uncompared++;
    }
    if (win.reasons.length > 0) suspects.push(win);
  }
  const names = nameRows.map((row) => listName(row, true));
  return { suspects: suspects.sort(mostSuspectFirst), names, uncompared };
}

import * as v from 'valibot';
import { type AskedWin, AskedWinSchema } from '../protocol/standing.ts';
import type { Database } from './database.ts';

export const LATEST_WINS_KEY = 'latestWins';

const LatestWinsSchema = v.object({
  /** Whether a server that has these has every other win of this device's too. */
  coversAll: v.boolean(),
  wins: v.array(AskedWinSchema),
});

export type LatestWins = v.InferOutput<typeof LatestWinsSchema>;

const NONE: LatestWins = { coversAll: false, wins: [] };

/**
 * The wins that the server wrote last, and those that it has acknowledged since it was last asked.
 * Adding a player's file clears it. No call rejects.
 */
export class LatestWinStore {
  constructor(private readonly database: Database) {}

  async read(): Promise<LatestWins> {
    return (
      (await this.database.read('player', LATEST_WINS_KEY, LatestWinsSchema).catch(() => null)) ??
      NONE
    );
  }

  add(win: AskedWin): Promise<void> {
    return this.change(({ coversAll, wins }) => ({
      coversAll,
      wins: [...wins.filter(({ winId }) => winId !== win.winId), win],
    }));
  }

  async change(change: (latest: LatestWins) => LatestWins): Promise<void> {
    await this.database
      .update('player', LATEST_WINS_KEY, LatestWinsSchema, (latest) => change(latest ?? NONE))
      .catch(() => {});
  }
}

import * as v from '../protocol/schema.ts';
import { type AskedWin, AskedWinSchema } from '../protocol/standing.ts';
import type { Database } from './database.ts';

const KEY = 'latestWins';

const LatestWinsSchema = v.object({
  /** Whether a server that has these has every other win of this device's too. */
  coversAll: v.boolean,
  wins: v.array(AskedWinSchema),
});

export type LatestWins = v.Infer<typeof LatestWinsSchema>;

const NONE: LatestWins = { coversAll: false, wins: [] };

/**
 * The wins that the server wrote last, and those that it has acknowledged since it was last asked.
 * It is a summary, so adding a player's file clears it. No call rejects.
 */
export class LatestWinStore {
  constructor(private readonly database: Database) {}

  async read(): Promise<LatestWins> {
    return (await this.database.read('summaries', KEY, LatestWinsSchema).catch(() => null)) ?? NONE;
  }

  add(win: AskedWin): Promise<void> {
    return this.change(({ coversAll, wins }) => ({
      coversAll,
      wins: [...wins.filter(({ winId }) => winId !== win.winId), win],
    }));
  }

  async change(change: (latest: LatestWins) => LatestWins): Promise<void> {
    await this.database
      .update('summaries', KEY, LatestWinsSchema, (latest) => change(latest ?? NONE))
      .catch(() => {});
  }
}

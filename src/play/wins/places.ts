// Where a ranked win stands. A leaderboard shows a name's best only, which may be another win of
// this device's or a stranger's, so a place belongs to a win only if the row is that very win.
import { type Signal, signal } from '@preact/signals';
import type { Entry } from '../../protocol/leaderboards.ts';
import { nameKey } from '../../protocol/names.ts';
import type { Leaderboards } from '../../sync/leaderboards.ts';
import { isUnderName } from '../../sync/naming.ts';
import { timeOf, type Win } from './my-wins.ts';

/** A name's rows on a game's world and country leaderboards. */
export interface NameRows {
  world: Entry | null;
  country: Entry | null;
  /** When they were fetched, unless that was just now. */
  seenAt?: number;
}

export type Place =
  | { kind: 'placed'; world: number | null; country: number | null; seenAt?: number }
  /** The device has a faster win under this name. */
  | { kind: 'off-best'; byMs: number }
  /** Someone else has a faster win under this name. */
  | { kind: 'outrun'; byMs: number }
  | { kind: 'taken-off' }
  /** All that is known: the name's places in the server's reply. */
  | { kind: 'when-sent'; world: number; country: number }
  | { kind: 'unknown' };

/** Equal for wins that compete for one row of the world leaderboard. */
export function rowKey({ game, player }: Win): string {
  return `${game} ${nameKey(player?.name ?? '')}`;
}

/** The fastest ranked win for each `rowKey`. */
export function bestWins(wins: Win[]): Map<string, Win> {
  const slowestFirst = wins
    .filter(({ state }) => state === 'ranked')
    .sort((a, b) => timeOf(b) - timeOf(a) || b.wonAt - a.wonAt);
  return new Map(slowestFirst.map((win) => [rowKey(win), win]));
}

/** Whether a row shows a win that the player named `name` made on this device. */
export function isOwnRow(row: Entry, wins: ReadonlyMap<string, Win>, name?: string): boolean {
  const win = wins.get(row.seed);
  return win !== undefined && isUnderName(win, name);
}

/** Null if they can be neither fetched nor remembered. */
async function lookUpRows(leaderboards: Leaderboards, win: Win): Promise<NameRows | null> {
  const { game, player } = win;
  if (!player) return null;
  const [world, country] = await Promise.all(
    [null, player.country].map((region) =>
      leaderboards.lookUp({ game, country: region, serverTimedOnly: false }, player.name),
    ),
  );
  if (!world || !country) return null;
  const seenAt = world.seenAt ?? country.seenAt;
  return { world: world.page.own ?? null, country: country.page.own ?? null, seenAt };
}

/** `best` is the device's best under the win's name. `rows` are undefined while they are fetched. */
export function placeOf(win: Win, best: Win, rows: NameRows | null | undefined): Place {
  const placeOn = (row: Entry | null | undefined) => (row?.seed === win.seed ? row.rank : null);
  const [world, country] = [placeOn(rows?.world), placeOn(rows?.country)];
  const isOutdated = rows?.seenAt !== undefined && win.seed !== best.seed;
  if ((world ?? country) !== null && !isOutdated) {
    return { kind: 'placed', world, country, seenAt: rows?.seenAt };
  }
  if (win.seed !== best.seed) return { kind: 'off-best', byMs: timeOf(win) - timeOf(best) };
  if (rows === undefined) return { kind: 'unknown' };
  if (rows?.world && rows.world.timeMs <= timeOf(win)) {
    return { kind: 'outrun', byMs: timeOf(win) - rows.world.timeMs };
  }
  if (rows && rows.seenAt === undefined) return { kind: 'taken-off' };
  return win.reply?.rank ? { kind: 'when-sent', ...win.reply.rank } : { kind: 'unknown' };
}

/** Looks up each name's rows once for all of its wins, as they are asked about. */
export class PlaceFinder {
  private readonly lookUps = new Map<
    string,
    { win: Win; rows: Signal<NameRows | null | undefined> }
  >();

  constructor(private readonly leaderboards: Leaderboards) {}

  /** Reads a signal, so a screen that asks is drawn again when the answer comes. */
  place(win: Win, best: Win): Place {
    // Rows that were fetched before the best win was ranked say nothing of it.
    const key = `${rowKey(win)} ${win.player?.country} ${best.seed} ${best.naming}`;
    let lookUp = this.lookUps.get(key);
    if (!lookUp) {
      lookUp = { win, rows: signal(undefined) };
      this.lookUps.set(key, lookUp);
      void this.fetch(key);
    }
    return placeOf(win, best, lookUp.rows.value);
  }

  refresh(): void {
    for (const key of this.lookUps.keys()) void this.fetch(key);
  }

  private async fetch(key: string): Promise<void> {
    const lookUp = this.lookUps.get(key);
    if (lookUp) lookUp.rows.value = await lookUpRows(this.leaderboards, lookUp.win);
  }
}

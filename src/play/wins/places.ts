// Where a ranked win stands. A leaderboard shows a name's best only, which may be another win of
// this device's or a stranger's, so a place belongs to a win only if the row is that very win.
import { type Signal, signal } from '@preact/signals';
import type { Entry } from '../../protocol/leaderboards.ts';
import { nameKey } from '../../protocol/names.ts';
import type { Leaderboards, Period } from '../../sync/leaderboards.ts';
import { dateOf } from '../session/deals.ts';
import type { Win } from './win.ts';

/** A name's rows on the world's and a country's leaderboard: of all time, or of a daily win's day. */
export interface NameRows {
  world: Entry | null;
  country: Entry | null;
  /** When they were fetched, unless that was just now. */
  seenAt?: number;
}

export type Place =
  /** With `outrunByMs`, someone else's win under this name has the world's row. */
  | {
      kind: 'placed';
      world: number | null;
      country: number | null;
      seenAt?: number;
      outrunByMs?: number;
    }
  /** The device has a faster win under this name. */
  | { kind: 'off-best'; byMs: number }
  /** Someone else has a faster win under this name. */
  | { kind: 'outrun'; byMs: number }
  | { kind: 'taken-off' }
  /** All that is known: the name's places in the server's reply. */
  | { kind: 'when-sent'; world: number; country: number }
  | { kind: 'unknown' };

const timeOf = ({ outcome }: Win): number => outcome.timeMs;

export function showsWin(row: Entry | null | undefined, win: Win): boolean {
  return (
    !!row &&
    (dateOf(win) ? row.winId === win.delivery.reply?.winId : row.seed === win.seed && !row.winId)
  );
}

/** Equal for wins that compete for one row of the world leaderboard. */
export function rowKey(win: Win): string {
  return `${win.game} ${dateOf(win)} ${win.owner && (win.owner.id ?? nameKey(win.owner.name))}`;
}

/** The fastest ranked win for each `rowKey`. */
export function bestWins(wins: Win[]): Map<string, Win> {
  const slowestFirst = wins
    .filter(({ state }) => state === 'ranked')
    .sort((a, b) => timeOf(b) - timeOf(a) || b.outcome.wonAt - a.outcome.wonAt);
  return new Map(slowestFirst.map((win) => [rowKey(win), win]));
}

/** Null if they can be neither fetched nor remembered, or are no longer kept. */
async function lookUpRows(leaderboards: Leaderboards, win: Win): Promise<NameRows | null> {
  const { game, owner } = win;
  const date = dateOf(win);
  if (!owner) return null;
  const period: Period = date ? { kind: 'day', date } : { kind: 'all' };
  const [world, country] = await Promise.all(
    [null, owner.country].map((region) =>
      leaderboards.lookUp({ game, period, country: region }, owner),
    ),
  );
  if (!world || !country || world.page.pruned) return null;
  const seenAt = world.seenAt ?? country.seenAt;
  return { world: world.page.own ?? null, country: country.page.own ?? null, seenAt };
}

/** `best` is the device's best under the win's name. `rows` are undefined while they are fetched. */
export function placeOf(win: Win, best: Win, rows: NameRows | null | undefined): Place {
  const placeOn = (row: Entry | null | undefined) => (row && showsWin(row, win) ? row.rank : null);
  const [world, country] = [placeOn(rows?.world), placeOn(rows?.country)];
  const isOutdated = rows?.seenAt !== undefined && win.id !== best.id;
  if ((world ?? country) !== null && !isOutdated) {
    const rival = world === null && win.id === best.id && rows?.world;
    const outrunByMs = rival ? timeOf(win) - rival.timeMs : undefined;
    return { kind: 'placed', world, country, seenAt: rows?.seenAt, outrunByMs };
  }
  if (win.id !== best.id) return { kind: 'off-best', byMs: timeOf(win) - timeOf(best) };
  if (rows === undefined) return { kind: 'unknown' };
  if (rows?.world && rows.world.timeMs <= timeOf(win)) {
    return { kind: 'outrun', byMs: timeOf(win) - rows.world.timeMs };
  }
  if (rows && rows.seenAt === undefined) return { kind: 'taken-off' };
  const rank = win.delivery.reply?.rank;
  return rank ? { kind: 'when-sent', ...rank } : { kind: 'unknown' };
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
    // Their rows are about to change hands.
    if ([win, best].some(({ delivery }) => delivery.status.kind === 'waiting'))
      return { kind: 'unknown' };
    // Rows that were fetched before the best win was ranked, or the country changed, say nothing of it.
    const key = [
      rowKey(win),
      win.owner?.country,
      win.player?.isWaiting,
      best.id,
      best.delivery.naming,
    ].join();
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

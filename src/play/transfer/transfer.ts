import { localDay, makeDate } from '../../protocol/periods.ts';
import {
  BELONGINGS_STORES,
  type Belongings,
  changeBelongings,
  mergeBelongings,
  readBelongings,
} from '../../storage/belongings.ts';
import { EVERYTHING } from '../../storage/changes.ts';
import type { Transaction } from '../../storage/database.ts';
import { isForLeaderboards, isOpen, isRun } from '../../storage/deal.ts';
import { type FileContents, makeFile, soundContents } from '../../storage/file/file.ts';
import { flatten } from '../../storage/file/flatten.ts';
import { unflatten } from '../../storage/file/unflatten.ts';
import { readLocal, writeLocal } from '../../storage/local.ts';
import { askToPersist } from '../../storage/persistence.ts';
import { currentPlayer } from '../../storage/roster.ts';
import type { PlayServices, SyncServices } from '../services.ts';
import { canBeRanked } from '../session/deals.ts';
import { chosenSettings, mergeSettings } from './merge-settings.ts';

export { MAX_FILE_MB, parseFile } from '../../storage/file/file.ts';

/** The settings that files have changed here. */
const TAKEN_ITEM = 'settings-from-files';

type Needs = PlayServices & Pick<SyncServices, 'queue' | 'sync'>;

export interface Packed {
  file: File;
  /** How many of the device's records could not be read, and are not in it. */
  damaged: number;
}

export interface Added {
  wins: number;
  deals: number;
  friends: number;
  challenges: number;
  /** Records that were here already, and are now further on. */
  updated: number;
  /** The file's friends for whom the list has no room. */
  friendsLeftOut: number;
  /** The name of whoever is playing, if the file has changed that. */
  player: string | null;
}

export type Merged = Added & { settings: number; settingsKept: number };

/** The player's belongings as a file, or null if they are too many. It rejects if storage fails. */
export async function pack({
  database,
  deals,
  session,
  queue,
  settings,
}: Needs): Promise<Packed | null> {
  await session.settleOverdue();
  const stored = await database.transact(BELONGINGS_STORES, 'readonly', readBelongings);
  // A win or a name that storage would not take needs the file most of all.
  const all = new Map([...stored.deals, ...deals.held].map((deal) => [deal.id, deal]));
  const records = flatten({
    roster: await queue.wins.roster.read(),
    friends: stored.friends,
    challenges: stored.challenges,
    // A game that can still be ranked must keep its seed secret, and an open run must not arrive as given up.
    deals: [...all.values()].filter((deal) => !canBeRanked(deal) && !(isRun(deal) && isOpen(deal))),
  });
  const { sound, damaged } = soundContents({
    settings: chosenSettings(settings.current.peek()),
    ...records,
  });
  const text = makeFile(sound, Date.now());
  if (text === null) return null;
  const name = `solitaire-th-${makeDate(localDay())}.json`;
  const file = new File([text], name, { type: 'application/json' });
  return { file, damaged: stored.damaged + damaged };
}

export function countAdded(before: Belongings, after: Belongings, file: FileContents): Added {
  const countWins = ({ deals }: Belongings): number => deals.filter(isForLeaderboards).length;
  const countChanged = (own: unknown[], now: unknown[]): number =>
    own.filter((record, index) => JSON.stringify(record) !== JSON.stringify(now[index])).length;
  const [former, player] = [currentPlayer(before.roster), currentPlayer(after.roster)];
  return {
    wins: countWins(after) - countWins(before),
    deals: after.deals.length - before.deals.length,
    friends: after.friends.length - before.friends.length,
    challenges: after.challenges.length - before.challenges.length,
    updated:
      before.deals.filter((deal, index) => deal !== after.deals[index]).length +
      (player?.key === former?.key ? countChanged(before.roster.players, after.roster.players) : 0),
    friendsLeftOut: file.friends.filter(({ id }) => !after.friends.some((each) => each.id === id))
      .length,
    player: player && player.key !== former?.key ? player.profile.name : null,
  };
}

/** Adds a file's belongings to the device's. It rejects if storage fails, and has then changed nothing. */
export async function unpack(
  needs: Needs,
  file: FileContents,
  isSomeoneElse: boolean,
): Promise<Merged> {
  const { database, changes, deals, queue, settings, sync } = needs;
  // A win that has just been made is the former player's.
  await queue.wins.followRoster();
  await Promise.all([deals.flush(), queue.wins.roster.flush()]);
  const add = (writer: Transaction) =>
    changeBelongings(writer, (own) => mergeBelongings(own, unflatten(file, own), isSomeoneElse));
  const { before, after } = await database.transact(BELONGINGS_STORES, 'readwrite', add, 'strict');
  const added = countAdded(before, after, file);

  const takenBefore = { ...(readLocal(TAKEN_ITEM) as object) };
  const { taken, kept } = mergeSettings(settings.current.peek(), file.settings, takenBefore);
  settings.change(taken);
  writeLocal(TAKEN_ITEM, { ...takenBefore, ...taken });

  changes.tell(EVERYTHING);
  if (added.wins > 0) askToPersist();
  // The file may be older than what the server knows of its player and wins.
  void sync.askAfterWins();
  return { ...added, settings: Object.keys(taken).length, settingsKept: kept };
}

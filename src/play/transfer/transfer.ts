import { makeDate } from '../../protocol/periods.ts';
import { readLocal, writeLocal } from '../../storage/local.ts';
import { askToPersist } from '../../storage/persistence.ts';
import { type Belongings, soundRecords } from '../../storage/transfer/belongings.ts';
import { makeFile } from '../../storage/transfer/file.ts';
import { RecordStore } from '../../storage/transfer/record-store.ts';
import { idOf } from '../../storage/wins.ts';
import { localDay } from '../records/local-day.ts';
import type { PlayServices, SyncServices } from '../services.ts';
import { endOverdue } from '../session/chores.ts';
import { canBeRanked, dealId, isUnfinished } from '../session/saved-games.ts';
import { unfinishedGames } from '../session/unfinished.ts';
import { type Added, merge, type TwoKeys } from './merge.ts';
import { furtherWin, unite } from './merge-records.ts';
import { chosenSettings, mergeSettings } from './merge-settings.ts';

export { type FileProblem, MAX_FILE_MB, parseFile } from '../../storage/transfer/file.ts';
export type { Belongings, TwoKeys };

/** The settings that files have changed here. */
const TAKEN_ITEM = 'settings-from-files';

type Needs = PlayServices & Pick<SyncServices, 'dealStore' | 'sync' | 'namer' | 'friends'>;

export interface Packed {
  file: File;
  /** How many of the device's records could not be read, and are not in it. */
  damaged: number;
}

export type Merged = Added & { settings: number; settingsKept: number };

/** The player's belongings as a file, or null if they are too many. It rejects if storage fails. */
export async function pack(needs: Needs): Promise<Packed | null> {
  const { database, winStore, session, profile, settings } = needs;
  await endOverdue(needs);
  const { records, games, damaged: unreadable } = await new RecordStore(database).read();
  // The record of a deal has its seed, which a game that can still be ranked must keep secret.
  const open = [...games.filter(isUnfinished), ...(await unfinishedGames(session))];
  const live = new Set(open.filter(canBeRanked).map(dealId));
  // A win or a name that storage would not take needs the file most of all.
  const inMemory = winStore.hasUnsaved ? (await winStore.list()).wins : [];
  const { sound, damaged } = soundRecords({
    ...records,
    player: profile.player.peek(),
    wins: unite(records.wins, inMemory, idOf, furtherWin),
    deals: records.deals.filter(({ id, win }) => win || !live.has(id)),
  });
  const { wins, deals, ...few } = sound;
  const chosen = chosenSettings(settings.current.peek());
  const text = makeFile({ ...few, settings: chosen, wins, deals }, Date.now());
  if (text === null) return null;
  const name = `solitaire-th-${makeDate(localDay())}.json`;
  const file = new File([text], name, { type: 'application/json' });
  return { file, damaged: unreadable + damaged };
}

/**
 * Adds a file's belongings to the device's, unless it must first ask which key to keep. It rejects
 * if storage fails, and has then changed nothing.
 */
export async function unpack(
  needs: Needs,
  belongings: Belongings,
  keepId?: string,
): Promise<Merged | TwoKeys> {
  const { database, winStore, settings, sync, namer, friends, tabs } = needs;
  await winStore.saveUnsaved();
  const outcome = await new RecordStore(database).change((own) => merge(own, belongings, keepId));
  if (!outcome.records) return outcome.twoKeys;

  const before = { ...(readLocal(TAKEN_ITEM) as object) };
  const { taken, kept } = mergeSettings(settings.current.peek(), belongings.settings, before);
  settings.change(taken);
  writeLocal(TAKEN_ITEM, { ...before, ...taken });
  tabs.tell({ mergedAt: Date.now() });
  await Promise.all([sync.announceChange(), friends.load()]);
  if (outcome.added.wins > 0) askToPersist();
  // The file may be older than its player's latest name.
  void sync.syncNow().then(() => namer.catchUp());
  return { ...outcome.added, settings: Object.keys(taken).length, settingsKept: kept };
}

import type { GameId } from '../../engine/games.ts';
import { type DailyRecord, dailyRecordOf } from '../../play/records/daily-record.ts';
import { localDay } from '../../play/records/local-day.ts';
import { useLoaded } from '../parts/useLoaded.ts';
import { useTicking } from '../parts/useTicking.ts';
import { useServices } from '../services.ts';

/** The player's own date, which turns at their midnight, and their daily deals once they are read. */
export function useDailyRecord(game: GameId): { today: number; record: DailyRecord | undefined } {
  const { dealIndex, myWins } = useServices();
  const today = useTicking(() => localDay());
  const read = useLoaded(
    async () => ({ game, deals: await dealIndex.dailyWins(game) }),
    `${game} ${myWins.mergedAt.value}`,
  );
  return {
    today,
    record: read?.game === game ? dailyRecordOf(read.deals, game, today) : undefined,
  };
}

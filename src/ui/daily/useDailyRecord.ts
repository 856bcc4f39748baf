import { useMemo } from 'preact/hooks';
import { type DailyRecord, dailyRecordOf } from '../../play/records/daily-record.ts';
import { localDay } from '../../protocol/periods.ts';
import { useTicking } from '../parts/useTicking.ts';
import { useServices } from '../services.ts';

/** The player's own date, which turns at their midnight, and their daily deals once they are read. */
export function useDailyRecord(): { today: number; record: DailyRecord | null } {
  const deals = useServices().records.deals.value;
  const today = useTicking(() => localDay());
  return { today, record: useMemo(() => deals && dailyRecordOf(deals, today), [deals, today]) };
}

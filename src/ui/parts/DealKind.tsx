import type { JSX } from 'preact';
import {
  isRanked,
  isRelaxed,
  isRun,
  isWon,
  keepsSeedSecret,
  type Summary,
} from '../../play/session/deals.ts';
import { useFormats } from '../i18n/formats.ts';
import { useStrings } from '../services.ts';
import { DealName } from './DealName.tsx';

/** When a deal was played, what sets it apart from a plain ranked one, and its name unless that is a secret. */
export function DealKind({ deal }: { deal: Summary }): JSX.Element {
  const { play, race, stats } = useStrings();
  const formats = useFormats();
  const isDaily = deal.origin.kind === 'daily';
  const isPractice = !isDaily && !isRanked(deal) && !isRelaxed(deal) && !isRun(deal);
  const kinds = [
    !isDaily && formats.date(isWon(deal) ? deal.outcome.wonAt : deal.dealtAt),
    isRelaxed(deal) && play.relaxed,
    deal.origin.kind === 'race' ? race.title : isPractice && play.practice,
    deal.help && stats.helped,
    isDaily && play.daily,
    isRun(deal) && play.challenge,
  ];
  return (
    <>
      {kinds.filter(Boolean).join(' · ')}{' '}
      {(isRun(deal) || !keepsSeedSecret(deal)) && <DealName deal={deal} />}
    </>
  );
}

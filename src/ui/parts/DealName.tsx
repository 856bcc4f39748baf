import type { JSX } from 'preact';
import { classicNumber } from '../../engine/seeds.ts';
import { dateOf, isRun } from '../../play/session/deals.ts';
import type { NamedDeal } from '../navigation/paths.ts';
import { useServices } from '../services.ts';

/** Enough of a seed to tell a player's deals apart. */
const SHOWN_DIGITS = 6;

/** A deal's date, its place in a challenge, its classic number, or the start of its seed. */
export function DealName({ deal }: { deal: NamedDeal }): JSX.Element {
  const [{ seed }, daily] = [deal, dateOf(deal)];
  const locale = useServices().language.locale.value;
  if (isRun(deal)) {
    const { deal: at, deals } = deal.origin;
    return (
      <span dir="ltr" translate={false}>
        {deals > 1 && `${at + 1}/${deals}`}
      </span>
    );
  }
  if (!daily)
    return (
      <span dir="ltr" translate={false}>
        #{classicNumber(seed) ?? seed.slice(0, SHOWN_DIGITS)}
      </span>
    );
  const date = new Date(daily);
  const year = date.getUTCFullYear() === new Date().getUTCFullYear() ? undefined : 'numeric';
  const options = { day: 'numeric', month: 'short', year, timeZone: 'UTC' } as const;
  return <time dateTime={daily}>{date.toLocaleDateString(locale, options)}</time>;
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseCountry } from '../../protocol/countries.ts';
import { localDay, makeDate } from '../../protocol/periods.ts';
import type { TablesQuery } from '../../protocol/routes.ts';
import { likelyCountry, useFormats } from '../i18n/formats.ts';
import { CountryOptions } from '../parts/CountryOptions.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { ICONS, Icon } from '../parts/Icon.tsx';
import { Views } from '../parts/Segments.tsx';
import { Text } from '../parts/Text.tsx';
import { Toggle } from '../parts/Toggle.tsx';
import { useServices, useStrings } from '../services.ts';

interface Props {
  query: TablesQuery;
  pathWith(change: TablesQuery): string;
}

/** Whose times are shown, and behind that the rarer choices: past periods, and how a time was taken. */
export function Filters({ query, pathWith }: Props): JSX.Element {
  const { router, profile } = useServices();
  const { leaderboard: words, friends } = useStrings();
  const formats = useFormats();
  const [isOpen, setIsOpen] = useState(false);
  const home = profile.player.value?.profile.country ?? likelyCountry();
  const isAmongFriends = query.among === 'friends';
  const country = isAmongFriends ? null : parseCountry(query.country ?? '');
  const nameOf = (region: string | null): string =>
    region ? formats.country(region) : words.world;
  const regions = [null, ...(home ? [home] : [])].map((each) => ({
    label: nameOf(each),
    path: pathWith({ country: each, among: null }),
    isCurrent: !isAmongFriends && each === country,
  }));
  const among = {
    label: friends.title,
    path: pathWith({ country: null, among: 'friends' }),
    isCurrent: isAmongFriends,
  };
  const past = [
    [words.yesterday, makeDate(localDay() - 1)],
    [words.lastWeek, 'last-week'],
  ] as const;
  const close = (): void => document.querySelector('dialog')?.close();

  function show(change: TablesQuery): void {
    router.replace(pathWith(change));
    close();
  }

  return (
    <>
      <button
        type="button"
        class="picker"
        data-action="options"
        aria-haspopup="dialog"
        onClick={() => setIsOpen(true)}
      >
        <Text>{isAmongFriends ? friends.title : nameOf(country)}</Text>
        <Icon path={ICONS.unfold} />
      </button>
      {isOpen && (
        <Dialog title={words.filters} onClose={() => setIsOpen(false)}>
          <Views views={[...regions, among]} onChoose={close} />
          <select
            name="table-country"
            aria-label={words.anyCountry}
            value={country === home ? '' : (country ?? '')}
            onChange={({ currentTarget }) => show({ country: currentTarget.value, among: null })}
          >
            <option value="">{words.anyCountry}</option>
            <CountryOptions />
          </select>
          <Views
            views={past.map(([label, period]) => ({
              label,
              path: pathWith({ period }),
              isCurrent: query.period === period,
            }))}
            onChoose={close}
          />
          <Toggle
            name="timing"
            isOn={query.timing === 'server'}
            onChange={(isOn) => show({ timing: isOn ? 'server' : null })}
          >
            {words.noOffline} <small>{words.offlineMeans}</small>
          </Toggle>
        </Dialog>
      )}
    </>
  );
}

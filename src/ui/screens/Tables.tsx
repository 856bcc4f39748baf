import type { JSX } from 'preact';
import type { GameId } from '../../engine/games.ts';
import { player } from '../../play/wins.ts';
import { parseCountry } from '../../protocol/countries.ts';
import type { Entry } from '../../protocol/tables.ts';
import { type TableChoice, tablePath } from '../../sync/tables.ts';
import { address, goInstead } from '../address.ts';
import { countryName, flagOf, formatAge, formatNumber, likelyCountry } from '../i18n/intl.ts';
import { text } from '../i18n/text.ts';
import { CountryOptions } from '../parts/CountryOptions.tsx';
import { GameTabs } from '../parts/GameTabs.tsx';
import { Page } from '../parts/Page.tsx';
import { Toggle } from '../parts/Toggle.tsx';
import { TimeLink } from '../replay/TimeLink.tsx';
import { useTable } from './useTable.ts';

function Row({ entry, isOwn }: { entry: Entry; isOwn: boolean }): JSX.Element {
  const { timing, tables } = text.value;
  return (
    <tr class={isOwn ? 'own' : undefined}>
      <td>
        <span class={`place place-${entry.rank}`}>{formatNumber(entry.rank)}</span>
      </td>
      <th scope="row">
        <span class="name">
          <bdi>{entry.name}</bdi> {isOwn && <mark>{tables.you}</mark>}
        </span>
        <small>
          <span aria-hidden="true">{flagOf(entry.country)}</span> {countryName(entry.country)}
        </small>
      </th>
      <td>
        <TimeLink seed={entry.seed} timeMs={entry.timeMs} />
        <small class={entry.timing}>{timing[entry.timing]}</small>
      </td>
    </tr>
  );
}

function Rows({ choice }: { choice: TableChoice }): JSX.Element {
  const { tables } = text.value;
  const { page, seenAt, network, reload, more } = useTable(choice);
  const own = page?.own;
  const isOwnListed = page?.entries.some(({ seed }) => seed === own?.seed);
  return (
    <>
      <div role="status">
        {network === 'failed' && (
          <p class="banner">
            {seenAt === null ? tables.unreachable : tables.lastSeen(formatAge(seenAt))}
            <button type="button" class="button" onClick={reload}>
              {tables.retry}
            </button>
          </p>
        )}
        {network === 'loading' && !page && <p class="empty">{tables.loading}</p>}
        {page?.total === 0 && <p class="empty">{tables.empty}</p>}
      </div>
      {page && page.total > 0 && (
        <table class="ranking">
          <caption>
            {tables.players(page.total, formatNumber(page.total))}
            {network === 'loading' && seenAt !== null && ` · ${formatAge(seenAt)}`}
          </caption>
          <thead>
            <tr>
              <th scope="col">{tables.place}</th>
              <th scope="col">{tables.player}</th>
              <th scope="col">{tables.time}</th>
            </tr>
          </thead>
          <tbody>
            {page.entries.map((entry) => (
              <Row key={entry.seed} entry={entry} isOwn={entry.seed === own?.seed} />
            ))}
          </tbody>
          {own && !isOwnListed && (
            <tfoot>
              <Row entry={own} isOwn />
            </tfoot>
          )}
        </table>
      )}
      {page?.next && seenAt === null && (
        <button type="button" class="button more" onClick={more}>
          {tables.more}
        </button>
      )}
    </>
  );
}

export function Tables({ game }: { game: GameId }): JSX.Element {
  const { nav, tables } = text.value;
  const { query } = address.value;
  const choice: TableChoice = {
    game,
    country: parseCountry(query.get('country') ?? ''),
    serverTimedOnly: query.get('timing') === 'server',
  };
  const pathWith = (change: Partial<TableChoice>): string =>
    `/tables/${tablePath({ ...choice, ...change })}`;
  const home = player.value?.country ?? likelyCountry();

  return (
    <Page title={nav.tables}>
      <GameTabs current={game} pathOf={(each) => pathWith({ game: each })} />
      <div class="scopes">
        {[null, ...(home ? [home] : [])].map((country) => (
          <a
            key={country}
            href={pathWith({ country })}
            data-instead
            aria-current={country === choice.country ? 'page' : undefined}
          >
            {country ? countryName(country) : tables.world}
          </a>
        ))}
        <select
          name="table-country"
          aria-label={tables.anyCountry}
          value={choice.country === home ? '' : (choice.country ?? '')}
          onChange={(event) => goInstead(pathWith({ country: event.currentTarget.value }))}
        >
          <option value="">{tables.other}</option>
          <CountryOptions />
        </select>
      </div>
      <Toggle
        name="timing"
        isOn={choice.serverTimedOnly}
        onChange={(serverTimedOnly) => goInstead(pathWith({ serverTimedOnly }))}
      >
        {tables.serverTimedOnly}
      </Toggle>
      <Rows key={tablePath(choice)} choice={choice} />
      <p class="note">{tables.timingMeans}</p>
    </Page>
  );
}

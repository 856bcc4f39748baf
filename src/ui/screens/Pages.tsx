import type { JSX } from 'preact';
import { GAME_IDS, isGameId } from '../../engine/games.ts';
import { address } from '../address.ts';
import { text } from '../i18n/text.ts';
import { Page } from '../parts/Page.tsx';
import { Help } from './Help.tsx';
import { Menu } from './Menu.tsx';
import { Settings } from './Settings.tsx';
import { Tables } from './Tables.tsx';
import { Wins } from './Wins.tsx';

function NotFound({ isDeal }: { isDeal: boolean }): JSX.Element {
  const { notFound, nav } = text.value;
  return (
    <Page title={notFound.title}>
      <p>{isDeal ? notFound.deal : notFound.page}</p>
      <div class="actions">
        <a class="button primary" href="/">
          {nav.menu}
        </a>
      </div>
    </Page>
  );
}

/** Every screen but the table. */
export function Pages(): JSX.Element {
  const { parts } = address.value;
  const [page, game = GAME_IDS[0]] = parts;
  if (page === undefined) return <Menu />;
  if (page === 'tables' && isGameId(game) && parts.length <= 2) return <Tables game={game} />;
  const path = parts.join('/');
  if (path === 'help') return <Help />;
  if (path === 'wins') return <Wins />;
  if (path === 'settings') return <Settings />;
  return <NotFound isDeal={page === 'play' && isGameId(game)} />;
}

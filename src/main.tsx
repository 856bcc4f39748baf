import { render } from 'preact';
import { watchInstallOffer } from './offline/install.ts';
import { gamesInProgress, watchTable } from './play/table.ts';
import { loadPlayer } from './play/wins.ts';
import { App } from './ui/App.tsx';
import { address, cameFromWithin, goInstead, watchAddress } from './ui/address.ts';
import { watchLanguage } from './ui/i18n/language.ts';
import { watchTheme } from './ui/theme.ts';
import './ui/art/backs.css';
import './ui/styles/base.css';
import './ui/styles/board.css';
import './ui/styles/play.css';

/** A launch at `/` goes back to the game in progress, since its clock is running. */
async function returnToGame(): Promise<void> {
  if (address.value.parts.length > 0 || cameFromWithin()) return;
  const [saved] = await gamesInProgress();
  if (!saved) return;
  const { game, slot, seed, daily, query = '' } = saved;
  goInstead(
    daily ? `/daily/${game}/${daily}` : `/play/${game}${slot === game ? '' : `/${seed}${query}`}`,
  );
}

watchInstallOffer();
watchAddress();
watchTheme();
watchTable();
void loadPlayer();
void Promise.all([watchLanguage(), returnToGame()]).then(() => render(<App />, document.body));

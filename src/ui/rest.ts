import { startServiceWorker } from '../offline/updates.ts';
import { startSyncing } from '../play/syncing.ts';
import './styles/menu.css';
import './styles/pages.css';
import './styles/results.css';

export { celebrate } from './play/celebration.ts';
export { EndCard } from './play/EndCard.tsx';
export { playCue } from './play/sound.ts';
export { Pages } from './screens/Pages.tsx';

export function start(): void {
  startServiceWorker();
  startSyncing();
}

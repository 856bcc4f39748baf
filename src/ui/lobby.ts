import { startServiceWorker } from '../offline/updates.ts';
import { startSyncing } from '../play/syncing.ts';
import './styles/controls.css';
import './styles/menu.css';

export { playCue } from './play/sound.ts';
export { Menu } from './screens/Menu.tsx';

export function start(): void {
  startServiceWorker();
  startSyncing();
}

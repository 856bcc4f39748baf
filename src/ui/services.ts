import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Installation } from '../offline/install.ts';
import type { Reviews } from '../play/review/reviews.ts';
import type { PlayServices, SyncServices } from '../play/services.ts';
import type { HintClient } from '../play/solving/hint-client.ts';
import type { Faces } from './board/faces.ts';
import type { CelebrationRota } from './celebration/rota.ts';
import type { HintPresses } from './hint/presses.ts';
import type { Language } from './i18n/language.ts';
import type { Strings } from './i18n/strings.ts';
import type { LazyScreens } from './loading/lazy-screens.ts';
import type { Loader } from './loading/loader.ts';
import type { Router } from './navigation/router.ts';
import type { Notices } from './notices.ts';
import type { Sound } from './sound.ts';

export interface GameServices extends PlayServices {
  router: Router;
  language: Language;
  notices: Notices;
  installation: Installation;
  loader: Loader;
  screens: LazyScreens;
  faces: Faces;
  /** No column is cramped at the deal, so a first move does without the long press. */
  loadTray(): Promise<typeof import('./board/tray.ts')>;
  sound: Sound;
  hintClient: HintClient;
  hintPresses: HintPresses;
}

export interface RecordServices extends SyncServices {
  reviews: Reviews;
  celebrations: CelebrationRota;
}

/** All the state that outlives a screen. `app/services.ts` makes it. */
export type Services = GameServices & RecordServices;

export const ServicesContext = createContext<Services | null>(null);

/** Only a lazy component may take the `RecordServices`, which a test holds. */
export function useServices(): Services {
  return useContext(ServicesContext) as Services;
}

/** Only a lazy component may take the words of `pages`, which a test holds. */
export function useStrings(): Strings {
  return useServices().language.strings.value;
}

import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Installation } from '../offline/install.ts';
import type { FirstServices, WinServices } from '../play/services.ts';
import type { Faces } from './board/faces.ts';
import type { Layouts } from './board/layout/layouts.ts';
import type { Language } from './i18n/language.ts';
import type { CoreStrings } from './i18n/strings.ts';
import type { BoardChunk, MenuChunk, PagesChunk } from './lazy/chunks.ts';
import type { ChunkLoader, Lazy } from './lazy/loader.ts';
import type { Router } from './navigation/router.ts';
import type { Notices } from './notices.ts';

/** All the state that outlives a screen. `make-services.ts` makes it, and `main.tsx` hands it down. */
export interface Services extends FirstServices {
  router: Router;
  language: Language;
  notices: Notices;
  installation: Installation;
  faces: Faces;
  layouts: Layouts;
  loader: ChunkLoader;
  winsChunk: Lazy<WinServices>;
  boardChunk: Lazy<BoardChunk>;
  menuChunk: Lazy<MenuChunk>;
  pagesChunk: Lazy<PagesChunk>;
}

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  return useContext(ServicesContext) as Services;
}

/** For the menu and the pages, which show only once the menu's chunk has made its services. */
export function useLazyServices(): Services & MenuChunk {
  const services = useServices();
  return { ...services, ...(services.menuChunk.current.value as MenuChunk) };
}

/** The words that the first script has. Lazy screens want `useLazyStrings`. */
export function useCoreStrings(): CoreStrings {
  return useServices().language.strings.value;
}

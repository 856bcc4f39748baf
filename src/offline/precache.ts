import { isNeeded, notedLanguage, noteLanguage } from './kept-language.ts';

declare const self: ServiceWorkerGlobalScope;

export interface PrecacheEntry {
  url: string;
  /** Null for a file whose name already holds its hash. */
  revision: string | null;
}

const PREFIX = 'solitaire-th-';
const SHELL = '/';

export interface Precache {
  /**
   * Fetches whatever is missing for a language, or else for the last that a page named. Rejects
   * unless the cache is then whole.
   */
  fill(language?: string): Promise<void>;
  respond(request: Request): Promise<Response>;
  /** Drops other builds, once no tab can be running one. */
  sweep(): Promise<void>;
}

function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (const char of text) hash = Math.imul(hash ^ char.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** A portal's or a fallback's page must never be kept in place of a script. */
function isGenuine(path: string, response: Response): boolean {
  const isPage = response.headers.get('Content-Type')?.includes('text/html') ?? false;
  return response.ok && !response.redirected && isPage === (path === SHELL);
}

/**
 * One cache for each build. An earlier build's cache outlives the update, so that a tab still
 * running that build can load the rest of it.
 */
export function precache(entries: PrecacheEntry[]): Precache {
  const name = PREFIX + hashOf(JSON.stringify(entries));
  const pathOf = (url: string): string => (url === 'index.html' ? SHELL : `/${url}`);
  const find = (path: string, cacheName?: string): Promise<Response | undefined> =>
    caches.match(path, { cacheName, ignoreVary: true }).catch(() => undefined);

  const otherBuilds = async (): Promise<string[]> =>
    (await caches.keys()).filter((each) => each.startsWith(PREFIX) && each !== name);

  /** After a deploy the server has only the next build's page, whose scripts are not kept here. */
  async function isOwnShell(response: Response): Promise<boolean> {
    const assets = (await response.clone().text()).match(/[\w-]+-[\w-]{8,}\.(?:js|css)\b/g);
    return assets?.every((asset) => entries.some(({ url }) => url === `assets/${asset}`)) ?? false;
  }

  async function add({ url, revision }: PrecacheEntry): Promise<void> {
    const path = pathOf(url);
    if (await find(path, name)) return;
    const unchanged = revision === null ? await find(path) : undefined;
    // Not `/`, which the Worker fills with tags that would be wrong at every other address.
    const response =
      unchanged ?? (await fetch(`/${url}`, { cache: revision ? 'no-cache' : 'default' }));
    const isRight = isGenuine(path, response) && (path !== SHELL || (await isOwnShell(response)));
    if (!isRight) throw new Error(`${path} could not be fetched`);
    await (await caches.open(name)).put(path, response);
  }

  return {
    async fill(named) {
      const others = await otherBuilds();
      const noted = await notedLanguage(others.length > 0);
      if (named) await noteLanguage(named, named === noted ? [name] : [name, ...others]);
      const language = named ?? noted;
      await Promise.all(entries.filter(({ url }) => isNeeded(url, language)).map(add));
    },
    async respond(request) {
      const { pathname } = new URL(request.url);
      const isPage = request.mode === 'navigate' && !/\.\w+$/.test(pathname);
      const own = await find(isPage ? SHELL : pathname, name);
      const earlier = pathname.startsWith('/assets/') && !own ? await find(pathname) : undefined;
      return own ?? earlier ?? fetch(request);
    },
    async sweep() {
      const tabs = await self.clients.matchAll({ includeUncontrolled: true });
      const others = await otherBuilds();
      // An update on its way owns one of them: an old one, if a deploy was rolled back.
      const { installing, waiting } = self.registration;
      if (tabs.length > 1 || installing || waiting) return;
      await Promise.all(others.map((each) => caches.delete(each)));
    },
  };
}

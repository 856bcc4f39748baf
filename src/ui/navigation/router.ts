import { type Signal, signal } from '@preact/signals';
import type { Intent } from '../../play/session/session.ts';
import { type NotFound, parseRoute, type Route } from '../../protocol/routes.ts';
import { trailTo } from './trail.ts';

/** The browser answers within a frame or two, unless the entries have fallen out of its history. */
const TRAVERSAL_PATIENCE_MS = 1_000;

/** What a screen leaves behind, to be as it was when the player comes back to it. */
export interface Memory {
  path: string;
  scrollY: number;
  values: Map<string, unknown>;
}

export interface Visit {
  route: Route | NotFound;
  /** How the player came here, which decides whether a game is resumed or dealt. */
  intent: Intent;
  memory: Memory;
}

const currentPath = (): string => location.pathname + location.search;

/** The paths of the app's entries before this one. Each entry of the history carries its own. */
function earlierPaths(): string[] {
  const trail: unknown = history.state?.trail;
  return Array.isArray(trail) ? trail : [];
}

function isReturning(): boolean {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return entry?.type === 'reload' || entry?.type === 'back_forward';
}

export class Router {
  readonly visit: Signal<Visit>;
  /** By depth in the history. */
  private readonly memories: Memory[] = [];
  /** Set while the browser goes back through entries that are being dropped. */
  private afterTraversal: (() => void) | null = null;

  constructor() {
    this.visit = signal(this.read(isReturning() ? 'return' : 'resume'));
  }

  /** Whether the player opened this address from outside the app. */
  get isLaunch(): boolean {
    return history.state?.within !== true;
  }

  /** Makes plain links, and the browser's Back and Forward, change screens without a load. */
  watch(): void {
    history.scrollRestoration = 'manual';
    addEventListener('popstate', () => {
      if (this.afterTraversal) this.afterTraversal();
      else this.arrive('return');
    });
    document.addEventListener('click', (event) => {
      const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="/"]');
      const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
      if (!link || link.target || wantsNewTab) return;
      event.preventDefault();
      const intent = link.dataset.intent as Intent | undefined;
      if ('replace' in link.dataset) this.replace(link.pathname + link.search, intent);
      else this.go(link.pathname + link.search, intent);
    });
  }

  go(path: string, intent: Intent = 'resume'): void {
    if (this.afterTraversal) return;
    const now = [...earlierPaths(), currentPath()];
    const wanted = trailTo(now, path);
    const firstChanged = wanted.findIndex(
      (each, at) => each !== now[at] || at === wanted.length - 1,
    );
    const rewrite = (): void => {
      this.afterTraversal = null;
      for (let at = firstChanged; at < wanted.length; at++) {
        const write = at === firstChanged && at < now.length ? 'replaceState' : 'pushState';
        history[write]({ within: true, trail: wanted.slice(0, at) }, '', wanted[at]);
      }
      this.arrive(intent);
    };
    const stepsBack = now.length - 1 - firstChanged;
    if (stepsBack <= 0) {
      rewrite();
      return;
    }
    this.afterTraversal = rewrite;
    setTimeout(() => this.afterTraversal === rewrite && rewrite(), TRAVERSAL_PATIENCE_MS);
    history.go(-stepsBack);
  }

  /** Goes somewhere without adding to the history. */
  replace(path: string, intent: Intent = 'resume'): void {
    if (this.afterTraversal) return;
    history.replaceState(history.state, '', path);
    this.arrive(intent);
  }

  /** The id of the deal that was last shown at this place in the history. */
  get shownDeal(): string | undefined {
    return history.state?.deal;
  }

  /** Has this place in the history open the same deal again, whatever the relaxed switch then says. */
  markDeal(id: string, isRelaxed: boolean): void {
    history.replaceState({ ...history.state, deal: id }, '', isRelaxed ? '?relaxed' : undefined);
  }

  /** Opens the present address again. */
  revisit(intent: Intent = 'return'): void {
    this.replace(currentPath(), intent);
  }

  back(): void {
    if (earlierPaths().length > 0) {
      history.back();
      return;
    }
    history.replaceState({ within: true }, '', '/');
    this.arrive('resume');
  }

  private arrive(intent: Intent): void {
    this.visit.peek().memory.scrollY = scrollY;
    this.visit.value = this.read(intent);
  }

  private read(intent: Intent): Visit {
    const [path, depth] = [currentPath(), earlierPaths().length];
    const kept = intent === 'return' ? this.memories[depth] : undefined;
    const memory = kept?.path === path ? kept : { path, scrollY: 0, values: new Map() };
    this.memories[depth] = memory;
    return { route: parseRoute(path), intent, memory };
  }
}

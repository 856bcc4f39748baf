// Most browsers remember a failed `import()` until the page is reloaded. So a chunk's files are
// first fetched into the HTTP cache, which can be tried again, and are imported only after that.
import { signal } from '@preact/signals';
import { filesOf } from './files.ts';

const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 30_000;

function addStyles(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = document.createElement('link');
    document.head.append(Object.assign(link, { rel: 'stylesheet', href, onload, onerror }));
  });
}

async function fetchFile(name: string, begun?: Promise<Response | null>): Promise<unknown> {
  const address = `/assets/${name}`;
  if (name.endsWith('.css')) return addStyles(address);
  const response = (await begun) ?? (await fetch(address));
  const isPortal = response.headers.get('Content-Type')?.includes('text/html');
  if (!response.ok || isPortal) throw new Error(`${name} could not be fetched`);
  return response.arrayBuffer();
}

/** After a while, or sooner if the network comes back or the player presses something. */
function chanceToRetry(waitMs: number): Promise<unknown> {
  const waiting = new AbortController();
  return new Promise((resolve) => {
    setTimeout(resolve, waitMs);
    for (const type of ['online', 'click'])
      addEventListener(type, resolve, { signal: waiting.signal });
  }).finally(() => waiting.abort());
}

/** Fetches the parts of the app that the first script leaves out. A chunk is named after its file. */
export class ChunkLoader {
  /** The chunks that are wanted, and whose last try failed. */
  readonly failing = signal<string[]>([]);
  /** Chunks share files, and each is fetched once. */
  private readonly files = new Map<string, Promise<boolean>>();
  private readonly wanted = new Map<string, Promise<void>>();

  /** `begun` has the requests that the page has made already, by file. */
  constructor(private readonly begun: Record<string, Promise<Response | null>> = {}) {}

  /** Tells whether the chunk can now be imported. */
  async tryFetch(chunk: string): Promise<boolean> {
    const outcomes = await Promise.all(filesOf(chunk).map((file) => this.tryFile(file)));
    return outcomes.every(Boolean);
  }

  /** Resolves once the chunk can be imported, however many tries that takes. */
  fetch(chunk: string): Promise<void> {
    const fetching = this.wanted.get(chunk) ?? this.keepTrying(chunk);
    this.wanted.set(chunk, fetching);
    return fetching;
  }

  chunk(name: string): Loadable {
    const { failing } = this;
    return {
      load: () => this.fetch(name),
      get hasFailed() {
        return failing.value.includes(name);
      },
    };
  }

  private tryFile(file: string): Promise<boolean> {
    const forget = (): boolean => {
      this.files.delete(file);
      delete this.begun[file];
      return false;
    };
    const fetching =
      this.files.get(file) ?? fetchFile(file, this.begun[file]).then(() => true, forget);
    this.files.set(file, fetching);
    return fetching;
  }

  private async keepTrying(chunk: string): Promise<void> {
    const others = (): string[] => this.failing.peek().filter((each) => each !== chunk);
    for (let waitMs = FIRST_RETRY_MS; !(await this.tryFetch(chunk)); waitMs *= 2) {
      this.failing.value = [...others(), chunk];
      await chanceToRetry(Math.min(waitMs, LONGEST_RETRY_MS));
    }
    this.failing.value = others();
  }
}

export interface Loadable {
  load(): Promise<void>;
  readonly hasFailed: boolean;
}

/** Code that a screen waits for. */
export class Lazy<T> implements Loadable {
  readonly current = signal<T | null>(null);
  /** Its files came and would not run, which only a reload can mend. */
  private readonly isBroken = signal(false);
  private loading: Promise<void> | undefined;

  /** `make` runs once all that it `needs` has come. */
  constructor(
    private readonly needs: Loadable[],
    private readonly make: () => Promise<T>,
  ) {}

  get hasFailed(): boolean {
    return this.isBroken.value || this.needs.some((each) => each.hasFailed);
  }

  /** Never rejects. */
  load(): Promise<void> {
    this.loading ??= this.fetchAndMake();
    return this.loading;
  }

  /** Rejects if it would not run. */
  async get(): Promise<T> {
    await this.load();
    return this.current.peek() ?? Promise.reject(new Error('A part of the app would not run'));
  }

  private async fetchAndMake(): Promise<void> {
    await Promise.all(this.needs.map((each) => each.load()));
    try {
      this.current.value = await this.make();
    } catch (error) {
      console.error(error);
      this.isBroken.value = true;
    }
  }
}

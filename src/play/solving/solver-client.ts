import type { SolverRequest, SolverResult } from './requests.ts';

/** Long enough to last between a player's moves; after that the search's memory is given back. */
const IDLE_MS = 30_000;

/** A solver on a thread of its own, answering one request at a time. */
export class SolverClient {
  private worker: Worker | null = null;
  private resolve: ((result: SolverResult | null) => void) | null = null;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  /** Null if a later request or `stop` cancels it, or the solver cannot be loaded. */
  ask(request: SolverRequest): Promise<SolverResult | null> {
    if (this.resolve) this.stop();
    clearTimeout(this.idleTimer);
    this.worker ??= this.start();
    this.worker.postMessage(request);
    return new Promise((resolve) => {
      this.resolve = resolve;
    });
  }

  /** A search never yields, so the only way to cancel one is to end its thread. */
  stop(): void {
    this.worker?.terminate();
    this.worker = null;
    this.finish(null);
  }

  private start(): Worker {
    const worker = new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', (event: MessageEvent<SolverResult>) => {
      this.idleTimer = setTimeout(() => this.stop(), IDLE_MS);
      this.finish(event.data);
    });
    worker.addEventListener('error', () => this.stop());
    return worker;
  }

  private finish(result: SolverResult | null): void {
    this.resolve?.(result);
    this.resolve = null;
  }
}

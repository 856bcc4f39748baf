import type { Finding, Question } from './questions.ts';

/** Long enough to last between a player's moves; after that the search's memory is given back. */
const IDLE_MS = 30_000;

/** A solver on a thread of its own, answering one question at a time. */
export class Thinker {
  private worker: Worker | null = null;
  private settle: ((finding: Finding | null) => void) | null = null;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  /** Null if a later question or `stop` cancels it, or the solver cannot be loaded. */
  ask(question: Question): Promise<Finding | null> {
    if (this.settle) this.stop();
    clearTimeout(this.idleTimer);
    this.worker ??= this.start();
    this.worker.postMessage(question);
    return new Promise((resolve) => {
      this.settle = resolve;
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
    worker.addEventListener('message', (event: MessageEvent<Finding>) => {
      this.idleTimer = setTimeout(() => this.stop(), IDLE_MS);
      this.finish(event.data);
    });
    worker.addEventListener('error', () => this.stop());
    return worker;
  }

  private finish(finding: Finding | null): void {
    this.settle?.(finding);
    this.settle = null;
  }
}

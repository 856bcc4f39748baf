import type { HintRequest, HintResult } from './hint-requests.ts';

/** Hint's own thread. Its searches are short, so each request waits its turn and none is cancelled. */
export class HintClient {
  private worker: Worker | null = null;
  private readonly waiting = new Map<number, (result: HintResult | null) => void>();
  private lastId = 0;

  /** Null if the thread cannot be loaded. The next request tries again. */
  ask(request: HintRequest): Promise<HintResult | null> {
    this.worker ??= this.start();
    const id = ++this.lastId;
    this.worker.postMessage([id, request]);
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  private start(): Worker {
    const worker = new Worker(new URL('./hint-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<[number, HintResult]>) => {
      const [id, result] = data;
      this.waiting.get(id)?.(result);
      this.waiting.delete(id);
    });
    worker.addEventListener('error', () => {
      worker.terminate();
      this.worker = null;
      for (const resolve of this.waiting.values()) resolve(null);
      this.waiting.clear();
    });
    return worker;
  }
}

import { signal } from '@preact/signals';
import type { Replay } from '../engine/verify.ts';
import type { ListedWin, Queue } from '../protocol/operator.ts';
import { ask } from './api.ts';
import type { Finding, Question } from './look-closer.ts';

export type Comparison = Finding | 'waiting' | 'failed';

/** Compares wins with the solver's line, one at a time, on a thread of its own. */
export class Comparisons {
  readonly byWin = signal<Record<string, Comparison>>({});
  private worker: Worker | null = null;
  private last: Promise<void> = Promise.resolve();

  /** Only one that failed is tried again. */
  request(win: ListedWin, floors: Queue['floors']): void {
    if ((this.byWin.peek()[win.winId] ?? 'failed') !== 'failed') return;
    const note = (comparison: Comparison): void => {
      this.byWin.value = { ...this.byWin.peek(), [win.winId]: comparison };
    };
    note('waiting');
    this.last = this.last.then(() => this.compare(win, floors)).then(note, () => note('failed'));
  }

  /** With what the comparison has found against it. */
  withFindings(win: ListedWin): ListedWin {
    const found = this.byWin.value[win.winId];
    if (typeof found !== 'object') return win;
    return { ...win, reasons: [...new Set([...found.reasons, ...win.reasons])] };
  }

  private async compare(win: ListedWin, floors: Queue['floors']): Promise<Finding> {
    const replay = await ask<Replay>(win.replay.replace('/replay/', 'wins/'));
    this.worker ??= new Worker(new URL('./comparing-worker.ts', import.meta.url), {
      type: 'module',
    });
    const { worker } = this;
    worker.postMessage({ replay, isUnassessed: win.isUnassessed, floors } satisfies Question);
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => {
        worker.terminate();
        this.worker = null;
        reject(new Error('The solver failed'));
      };
    });
  }
}

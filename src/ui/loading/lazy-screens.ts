import { type Signal, signal } from '@preact/signals';
import type { ComponentType } from 'preact';

export interface LazyComponent<Code = unknown> {
  importCode(): Promise<Code>;
}

/** The lazy components that have come. None shows before the app has all its words and services. */
export class LazyScreens {
  /** Whether it has them. */
  readonly isAppComplete = signal(false);
  private readonly loaded = new Map<LazyComponent, Signal<unknown>>();

  /** `completeApp` fetches those words and services, and rejects if it cannot. */
  constructor(private readonly completeApp: () => Promise<unknown>) {}

  find<Props>(lazy: LazyComponent<ComponentType<Props>>): ComponentType<Props> | null {
    return this.slotOf(lazy).value as ComponentType<Props> | null;
  }

  /** One try, which rejects if any file cannot be fetched. */
  async load(lazy: LazyComponent): Promise<void> {
    const [component] = await Promise.all([lazy.importCode(), this.complete()]);
    this.slotOf(lazy).value = component;
  }

  private async complete(): Promise<void> {
    if (!this.isAppComplete.peek()) await this.completeApp();
    this.isAppComplete.value = true;
  }

  private slotOf(lazy: LazyComponent): Signal<unknown> {
    const slot = this.loaded.get(lazy) ?? signal(null);
    this.loaded.set(lazy, slot);
    return slot;
  }
}

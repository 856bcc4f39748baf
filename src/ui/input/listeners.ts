/** Event listeners that stop together. */
export class Listeners {
  private readonly listening = new AbortController();

  on<Type extends keyof HTMLElementEventMap>(
    target: EventTarget,
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void {
    target.addEventListener(type, listener as EventListener, { signal: this.listening.signal });
  }

  /** Has `stop` end something else as well. */
  own(stop: () => void): void {
    this.listening.signal.addEventListener('abort', stop);
  }

  stop(): void {
    this.listening.abort();
  }
}

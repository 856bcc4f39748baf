/** Event listeners that stop together, and can be told of events that came before they did. */
export class Listeners {
  private readonly listening = new AbortController();
  private readonly all: [type: string, listener: (event: never) => void][] = [];

  on<Type extends keyof HTMLElementEventMap>(
    target: EventTarget,
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void {
    this.all.push([type, listener]);
    target.addEventListener(type, listener as EventListener, { signal: this.listening.signal });
  }

  /** Has `stop` end something else as well. */
  own(stop: () => void): void {
    this.listening.signal.addEventListener('abort', stop);
  }

  /** A copy that was dispatched afresh would have lost its time, which tells a double press. */
  replay(event: Event): void {
    for (const [type, listener] of this.all) if (type === event.type) listener(event as never);
  }

  stop(): void {
    this.listening.abort();
  }
}

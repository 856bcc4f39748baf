/**
 * Runs an `import()` again and again until it works. Neither method ever rejects. The page makes
 * the loader, in `page/loader.ts`, since the first script needs it too.
 */
export interface Loader {
  /** For what the player is waiting for. They are told if it is late or fails. */
  need<T>(attempt: () => Promise<T>): Promise<T>;
  /** For what can come unseen. */
  want<T>(attempt: () => Promise<T>): Promise<T>;
  /** The player no longer waits for what was needed. */
  endWaits(): void;
}

export interface Command {
  /** What follows the command's name. */
  usage: string;
  summary: string;
  /** The rest of its `--help`. */
  details: string;
  /** Sets `process.exitCode` if the answer is "no", and throws a `Failure` if there is none. */
  run(args: string[]): void | Promise<void>;
}

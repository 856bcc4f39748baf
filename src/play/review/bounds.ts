/** In moves after the last position that is proved winnable. */
const SECOND_LOOKS = [2, 3, 4];

/**
 * What is proved about the positions of one line, each known by how many moves lead to it. All
 * that comes before a winnable position is winnable, and all that follows a lost one is lost.
 */
export class Bounds {
  /** The last position that is proved winnable, or −1. */
  winnableTo = -1;
  /** The first position that is proved lost. */
  lostAt: number | null = null;
  private undecided: number[] = [];

  constructor(private readonly moves: number) {}

  /** Whether every position is proved one way or the other. */
  get isExact(): boolean {
    return this.winnableTo + 1 === (this.lostAt ?? this.moves + 1);
  }

  record(at: number, result: 'won' | 'impossible' | 'unknown'): void {
    if (result === 'won') this.winnableTo = Math.max(this.winnableTo, at);
    else if (result === 'impossible') this.lostAt = Math.min(this.lostAt ?? at, at);
    else this.undecided.push(at);
  }

  /** For a larger budget, which may decide them. */
  forgetUndecided(): void {
    this.undecided = [];
  }

  /**
   * The position to ask about next, or null if none is worth it. The end comes first, and then
   * halving closes in on what cannot be decided, from below and from above. A search may miss a
   * win and yet find one a few moves later, so those are tried last.
   */
  next(): number | null {
    if (this.isExact) return null;
    const { winnableTo, moves } = this;
    const lostAt = this.lostAt ?? moves + 1;
    const undecided = this.undecided.filter((at) => at > winnableTo && at < lostAt);
    if (lostAt > moves && !undecided.includes(moves)) return moves;
    const between = (low: number, high: number): number | null =>
      high - low > 1 ? (low + high) >> 1 : null;
    return (
      between(winnableTo, Math.min(lostAt, ...undecided)) ??
      between(Math.max(winnableTo, ...undecided), lostAt) ??
      SECOND_LOOKS.map((ahead) => winnableTo + ahead).find(
        (at) => at < lostAt && !undecided.includes(at),
      ) ??
      null
    );
  }
}

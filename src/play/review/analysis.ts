import { type Signal, signal } from '@preact/signals';
import { followLog } from '../../engine/follow-log.ts';
import type { Line } from '../../engine/log.ts';
import { makeAction } from '../../engine/notation.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Reason, SolverResult } from '../solving/requests.ts';
import type { SolverClient } from '../solving/solver-client.ts';
import { Bounds } from './bounds.ts';
import { sharedMoves, type Try } from './log.ts';

/** In nodes: for a line that is to be shown, and for each position that is only judged. */
interface Effort {
  line: number;
  position: number;
}

const USUAL: Effort = { line: 1_000_000, position: 250_000 };
const LONGER: Effort = { line: 10_000_000, position: 2_500_000 };

export interface WinningLine {
  words: string[];
  /** Why the coach plays each. */
  reasons: Reason[];
}

export interface TryFinding extends Pick<Bounds, 'winnableTo' | 'lostAt'> {
  /** A win from the position at `winnableTo`. */
  kept: WinningLine | null;
  /** The solver has no more to ask about it. */
  isSettled: boolean;
}

export interface Findings {
  /** `undecided`: a larger budget may tell more. `unavailable`: the solver could not be loaded. */
  status: 'thinking' | 'done' | 'undecided' | 'unavailable';
  /** Null until there is something to say. */
  deal: SolverResult['result'] | null;
  /** The coach's line from the deal: undefined until it has been asked for, and null if it has none. */
  coach: WinningLine | null | undefined;
  /** One for each try. */
  tries: TryFinding[];
}

interface Enquiry {
  words: readonly string[];
  lines: Line[];
  bounds: Bounds;
  /** What came of the last request for a win, and the position that it starts from. */
  kept: { from: number; line: WinningLine | null } | null;
}

interface Question {
  kind: 'plan' | 'prove';
  position: Position;
  learn(result: SolverResult['result'], line: WinningLine | null): void;
}

/** Asks the solver about a game's tries, a position at a time. What it has learnt outlasts a stop. */
export class Analysis {
  readonly findings: Signal<Findings>;
  private readonly enquiries: Enquiry[];
  private coach: Findings['coach'];
  private latestRun = 0;

  constructor(
    private readonly solver: Pick<SolverClient, 'ask' | 'stop'>,
    private readonly rules: Rules,
    { seed, tries }: { seed: string; tries: Try[] },
    private effort = USUAL,
  ) {
    this.enquiries = tries.map(({ words }) => {
      const lines = followLog(rules, seed, words) as Line[];
      return { words, lines, bounds: new Bounds(words.length), kept: null };
    });
    const last = this.enquiries.at(-1) as Enquiry;
    if (rules.isWon((last.lines.at(-1) as Line).position)) {
      last.kept = { from: last.words.length, line: null };
      this.record(last, last.words.length, 'won');
    }
    this.findings = signal(this.report('thinking'));
  }

  /** Goes on until nothing is left to ask, or until `stop`. */
  async run(): Promise<void> {
    const run = ++this.latestRun;
    for (let question = this.next(); question; question = this.next()) {
      this.findings.value = this.report('thinking');
      const { kind, position } = question;
      const nodes = kind === 'plan' ? this.effort.line : this.effort.position;
      const answer = await this.solver.ask({ kind, game: this.rules.id, position, nodes });
      if (run !== this.latestRun) return;
      if (!answer) {
        this.findings.value = this.report('unavailable');
        return;
      }
      const words = answer.plays.map((play) => makeAction(this.rules, play));
      const line = words.length > 0 ? { words, reasons: answer.reasons ?? [] } : null;
      question.learn(answer.result, line);
    }
    this.solver.stop();
    const isDecided = this.enquiries.every(({ bounds }) => bounds.isExact);
    this.findings.value = this.report(isDecided || this.effort === LONGER ? 'done' : 'undecided');
  }

  stop(): void {
    this.latestRun++;
    this.solver.stop();
  }

  /** Asks again, with ten times the nodes, about all that was left undecided. */
  thinkLonger(): Promise<void> {
    this.effort = LONGER;
    for (const { bounds } of this.enquiries) bounds.forgetUndecided();
    if (!this.coach && this.enquiries[0]?.bounds.lostAt !== 0) this.coach = undefined;
    return this.run();
  }

  /** The deal comes first, and then the tries from the last. */
  private next(): Question | undefined {
    if (this.coach === undefined) return this.aboutDeal();
    return this.enquiries.flatMap((enquiry) => this.about(enquiry) ?? []).at(-1);
  }

  private aboutDeal(): Question {
    const { position } = (this.enquiries[0] as Enquiry).lines[0] as Line;
    const learn: Question['learn'] = (result, line) => {
      this.coach = line;
      for (const enquiry of this.enquiries) this.recordLine(enquiry, 0, result, line);
    };
    return { kind: 'plan', position, learn };
  }

  private about(enquiry: Enquiry): Question | null {
    const { bounds, lines, kept } = enquiry;
    const judged = bounds.next();
    const at = judged ?? bounds.winnableTo;
    if (judged === null && (at < 0 || kept?.from === at)) return null;
    const { position } = lines[at] as Line;
    return judged === null
      ? { kind: 'plan', position, learn: (...answer) => this.recordLine(enquiry, at, ...answer) }
      : { kind: 'prove', position, learn: (result) => this.record(enquiry, at, result) };
  }

  /** Every try starts from the deal, so what one proves of it holds for all. */
  private record(enquiry: Enquiry, at: number, result: SolverResult['result']): void {
    enquiry.bounds.record(at, result);
    if (at > 0 && result !== 'won') return;
    for (const { bounds } of this.enquiries) bounds.record(0, result);
  }

  /** As far as the player made the same moves as a winning line, the game could still be won. */
  private recordLine(
    enquiry: Enquiry,
    at: number,
    result: SolverResult['result'],
    line: WinningLine | null,
  ): void {
    const shared = sharedMoves(line?.words ?? [], enquiry.words.slice(at));
    const from = at + shared;
    this.record(enquiry, from, result);
    if (from !== enquiry.bounds.winnableTo) return;
    const rest = line && { words: line.words.slice(shared), reasons: line.reasons.slice(shared) };
    enquiry.kept = { from, line: rest?.words.length ? rest : null };
  }

  private report(status: Findings['status']): Findings {
    const { coach, enquiries } = this;
    const { winnableTo, lostAt } = (enquiries[0] as Enquiry).bounds;
    const tries = enquiries.map((enquiry) => {
      const { bounds, kept } = enquiry;
      return {
        winnableTo: bounds.winnableTo,
        lostAt: bounds.lostAt,
        kept: kept?.from === bounds.winnableTo ? kept.line : null,
        isSettled:
          (coach !== undefined || bounds.winnableTo === enquiry.words.length) &&
          !this.about(enquiry),
      };
    });
    const unproved = tries.every(({ isSettled }) => isSettled) ? 'unknown' : null;
    const deal = winnableTo >= 0 ? 'won' : lostAt === 0 ? 'impossible' : unproved;
    return { status, deal, coach, tries };
  }
}

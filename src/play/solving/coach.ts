import { effect, signal, untracked } from '@preact/signals';
import type { Line } from '../../engine/log.ts';
import { play } from '../../engine/moves.ts';
import type { Play } from '../../engine/notation.ts';
import { NO_PILE } from '../../engine/piles.ts';
import type { Position } from '../../engine/position.ts';
import { Bounds } from '../review/bounds.ts';
import { acceptCoach, act } from '../session/actions.ts';
import type { GameInPlay } from '../session/game-in-play.ts';
import type { Reason, SolverResult } from './requests.ts';
import { SolverClient } from './solver-client.ts';

/** The next step to a win. It is one play, or all the turns of the stock that come in a row. */
export interface Step {
  verdict: 'won';
  next: Play;
  /** How often `next` is played. */
  times: number;
  reason: Reason;
  movesLeft: number;
  /** If a rewind has just led here. */
  rewind?: Rewind;
}

export type Advice =
  | Step
  | { verdict: 'thinking' | 'unavailable' }
  | { verdict: Unwon; canThinkLonger: boolean }
  /** A rewind found no win even from the deal, which it proved lost or could not decide. */
  | { verdict: 'lost-deal' | 'hopeless' };

type Unwon = 'impossible' | 'unknown';

interface Rewind {
  steps: number;
  /** What is known of the position after the first move that was taken back. */
  next: Unwon;
}

const NODES = { usual: 1_000_000, longer: 20_000_000, eachRewindStep: 500_000 };

const keyOf = ({ piles, down, turnOvers }: Position): string =>
  `${piles.join('|')} ${down} ${turnOvers}`;

/** Advises on a game's position as it changes. It sees the hidden cards, so its first answer makes the game practice. */
export class Coach {
  readonly advice = signal<Advice>({ verdict: 'thinking' });
  private readonly game: GameInPlay;
  private readonly solver = new SolverClient();
  /** One line to a win, by position. Keeping to it is what makes the advice end in a win. */
  private plan = new Map<string, Step>();
  private latestSearch = 0;

  constructor(game: GameInPlay) {
    this.game = game;
  }

  /** Returns how to stop. */
  start(): () => void {
    const stopWatching = effect(() => {
      const position = this.game.position.value;
      untracked(() => void this.consider(position, NODES.usual));
    });
    return () => {
      stopWatching();
      this.latestSearch++;
      this.solver.stop();
    };
  }

  tryAgain(): void {
    void this.consider(this.game.position.peek(), NODES.usual);
  }

  thinkLonger(): void {
    void this.consider(this.game.position.peek(), NODES.longer);
  }

  /** Undoes to the last position from which it finds a win. */
  async rewind(): Promise<void> {
    const positions: Position[] = [];
    for (let line: Line | null = this.game.state.peek().line; line; line = line.before) {
      positions.unshift(line.position);
    }
    const moves = positions.length - 1;
    const bounds = new Bounds(moves);
    bounds.record(moves, this.advice.peek().verdict === 'impossible' ? 'impossible' : 'unknown');
    const search = this.beginSearch();
    let proof: SolverResult | null = null;
    for (let at = bounds.next(); at !== null; at = bounds.next()) {
      const answer = await this.ask(positions[at] as Position, NODES.eachRewindStep);
      if (search !== this.latestSearch) return;
      if (!answer) {
        this.advice.value = { verdict: 'unavailable' };
        return;
      }
      bounds.record(at, answer.result);
      if (answer.result === 'won') proof = answer;
    }
    if (!proof) {
      this.advice.value = { verdict: bounds.isExact ? 'lost-deal' : 'hopeless' };
      return;
    }
    const steps = moves - bounds.winnableTo;
    const step = this.adopt(positions[bounds.winnableTo] as Position, proof);
    act(this.game, ...Array<'undo'>(steps).fill('undo'));
    // A game that has stopped meanwhile takes no undo.
    if (this.advice.peek() !== step) return;
    const next = bounds.isExact ? 'impossible' : 'unknown';
    this.advice.value = { ...step, rewind: { steps, next } };
  }

  private beginSearch(): number {
    this.advice.value = { verdict: 'thinking' };
    return ++this.latestSearch;
  }

  private ask(position: Position, nodes: number): Promise<SolverResult | null> {
    return this.solver.ask({
      kind: 'plan',
      game: this.game.rules.id,
      position,
      nodes,
    });
  }

  /** Returns the first step. */
  private adopt(start: Position, { plays, reasons = [] }: SolverResult): Step {
    const { rules } = this.game;
    let position = start;
    this.plan = new Map();
    plays.forEach((next, index) => {
      // A row that is dealt changes every column, so it is a step of its own.
      const isTurn = next === 'stock' && rules.waste !== NO_PILE;
      this.plan.set(keyOf(position), {
        verdict: 'won',
        next,
        times: isTurn ? plays.slice(index).findIndex((later) => later !== 'stock') : 1,
        reason: reasons[index] as Reason,
        movesLeft: plays.length - index,
      });
      position = play(rules, position, next) as Position;
    });
    return this.plan.get(keyOf(start)) as Step;
  }

  private async consider(position: Position, nodes: number): Promise<void> {
    const planned = this.plan.get(keyOf(position));
    if (planned) {
      this.latestSearch++;
      this.advice.value = planned;
      return;
    }
    const search = this.beginSearch();
    if (this.game.status.peek() === 'won') return;
    const answer = await this.ask(position, nodes);
    // A game that has ended meanwhile was never helped, and keeps its standing.
    if (search !== this.latestSearch || this.game.status.peek() !== 'playing') return;
    if (!answer) {
      this.advice.value = { verdict: 'unavailable' };
      return;
    }
    acceptCoach(this.game);
    const verdict = answer.result;
    this.advice.value =
      verdict === 'won'
        ? this.adopt(position, answer)
        : { verdict, canThinkLonger: verdict === 'unknown' && nodes < NODES.longer };
  }
}

import { effect, signal, untracked } from '@preact/signals';
import type { Line } from '../../engine/log.ts';
import { play } from '../../engine/moves.ts';
import type { Play } from '../../engine/notation.ts';
import type { Position } from '../../engine/position.ts';
import type { Game } from '../game.ts';
import type { Finding } from './questions.ts';
import { Thinker } from './thinker.ts';

export type Advice =
  | { verdict: 'won'; next: Play; movesLeft: number }
  /** `hopeless`: a rewind found no winnable position, not even the deal. */
  | { verdict: 'thinking' | 'impossible' | 'unknown' | 'hopeless' | 'unavailable' };

const NODES = { usual: 1_000_000, longer: 20_000_000, eachRewindStep: 500_000 };

const keyOf = ({ piles, down }: Position): string => `${piles.join('|')} ${down}`;

/** Advises on a game's position as it changes. It sees the hidden cards. */
export class Coach {
  readonly advice = signal<Advice>({ verdict: 'thinking' });
  private readonly game: Game;
  private readonly thinker = new Thinker();
  /** One line to a win, by position. Keeping to it is what makes the advice end in a win. */
  private plan = new Map<string, Advice>();
  private latestThought = 0;

  constructor(game: Game) {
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
      this.latestThought++;
      this.thinker.stop();
    };
  }

  thinkLonger(): void {
    void this.consider(this.game.position.peek(), NODES.longer);
  }

  /** Undoes to the last position that can be shown to be winnable, and tells by how many actions. */
  async rewind(): Promise<number> {
    const thought = this.beginThought();
    const earlier: Position[] = [];
    for (let line: Line | null = this.game.progress.peek().line; line; line = line.before) {
      earlier.push(line.position);
    }
    // Whatever comes before a winnable position is winnable, so halving finds the last one.
    let [lost, winnable] = [0, earlier.length];
    let proof: Finding | null = null;
    while (winnable - lost > 1) {
      const steps = (lost + winnable) >> 1;
      const finding = await this.ask(earlier[steps] as Position, NODES.eachRewindStep);
      if (thought !== this.latestThought) return 0;
      if (finding?.result === 'won') [winnable, proof] = [steps, finding];
      else lost = steps;
    }
    if (!proof) {
      this.advice.value = { verdict: 'hopeless' };
      return 0;
    }
    this.adopt(earlier[winnable] as Position, proof.plays);
    this.game.act(...Array<'undo'>(winnable).fill('undo'));
    return winnable;
  }

  private beginThought(): number {
    this.advice.value = { verdict: 'thinking' };
    return ++this.latestThought;
  }

  private ask(position: Position, nodes: number): Promise<Finding | null> {
    return this.thinker.ask({
      kind: 'plan',
      game: this.game.saved.peek().game,
      position,
      nodes,
    });
  }

  private adopt(start: Position, plays: Play[]): void {
    let position = start;
    this.plan = new Map();
    plays.forEach((next, index) => {
      this.plan.set(keyOf(position), { verdict: 'won', next, movesLeft: plays.length - index });
      position = play(this.game.rules, position, next) as Position;
    });
  }

  private async consider(position: Position, nodes: number): Promise<void> {
    const planned = this.plan.get(keyOf(position));
    if (planned) {
      this.latestThought++;
      this.advice.value = planned;
      return;
    }
    const thought = this.beginThought();
    if (this.game.saved.peek().won) return;
    const finding = await this.ask(position, nodes);
    if (thought !== this.latestThought) return;
    if (finding?.result === 'won') {
      this.adopt(position, finding.plays);
      this.advice.value = this.plan.get(keyOf(position)) as Advice;
    } else {
      this.advice.value = { verdict: finding?.result ?? 'unavailable' };
    }
  }
}

import { isWon } from '../../engine/moves.ts';
import type { Play } from '../../engine/notation.ts';
import type { Position } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { fingerprint } from './fingerprint.ts';
import { carryOut, type Intent } from './intent.ts';

/** An edit may leave this many later intents impossible, if the game is won without them. */
const MOST_SKIPPED = 3;

export interface Stage {
  readonly intent: Intent;
  /** The position after the intent, or one with the same fingerprint. */
  readonly position: Position;
  readonly fingerprint: number;
}

/** A winning line as intents, ending where Finish is offered. An edit must leave it winning. */
export class Plan {
  readonly rules: Rules;
  stages: Stage[] = [];
  private readonly start: Position;

  /** It keeps those of the intents that are possible, and makes no loop. */
  constructor(rules: Rules, start: Position, intents: readonly Intent[]) {
    this.rules = rules;
    this.start = start;
    let position = start;
    for (const intent of intents) {
      if (this.isDone(position)) break;
      const outcome = carryOut(rules, position, intent);
      if (!outcome) continue;
      position = outcome.position;
      this.stages.push(this.stage(intent, position));
    }
    this.cutLoops();
  }

  /** Goes on from the last visit to each position. */
  cutLoops(): void {
    const { stages } = this;
    const lastVisits = new Map(stages.map((stage, index) => [stage.fingerprint, index]));
    const after = (print: number): Stage | undefined => stages[(lastVisits.get(print) ?? -1) + 1];
    this.stages = [];
    let stage = after(fingerprint(this.rules, this.start));
    for (; stage; stage = after(stage.fingerprint)) this.stages.push(stage);
  }

  before(index: number): Position {
    return this.stages[index - 1]?.position ?? this.start;
  }

  /** False, with no change, if the game would not be won without that stage. */
  drop(index: number): boolean {
    return this.rewrite(index, null, index);
  }

  /** Plays a later stage at `index`, and leaves out the stage `dropped`: by default that same one. */
  bringForward(later: number, index: number, dropped = later): boolean {
    return this.rewrite(index, (this.stages[later] as Stage).intent, dropped);
  }

  /** Follows the edit until it wins or rejoins the plan. Stages that it makes needless go too. */
  private rewrite(first: number, inserted: Intent | null, dropped: number): boolean {
    const { rules, stages } = this;
    const fresh: Stage[] = [];
    let position = this.before(first);
    let skipped = 0;
    const attempt = (intent: Intent): void => {
      const outcome = carryOut(rules, position, intent);
      if (!outcome) skipped++;
      if (!outcome?.plays.length) return;
      position = outcome.position;
      fresh.push(this.stage(intent, position));
    };

    if (inserted) attempt(inserted);
    for (let index = first; index < stages.length && skipped <= MOST_SKIPPED; index++) {
      const stage = stages[index] as Stage;
      if (index !== dropped && !this.isDone(position)) attempt(stage.intent);
      const isDone = this.isDone(position);
      if (isDone || (index >= dropped && fresh.at(-1)?.fingerprint === stage.fingerprint)) {
        stages.splice(first, isDone ? stages.length : index + 1 - first, ...fresh);
        return true;
      }
    }
    return false;
  }

  /** Null if they do not win. An edit can cause that too, as two positions may share a fingerprint. */
  toPlays(): Play[] | null {
    const plays: Play[] = [];
    let position = this.start;
    for (const { intent } of this.stages) {
      const outcome = carryOut(this.rules, position, intent);
      if (!outcome) return null;
      plays.push(...outcome.plays);
      position = outcome.position;
    }
    if (isWon(this.rules, position)) return plays;
    return this.isDone(position) ? [...plays, 'finish'] : null;
  }

  private stage(intent: Intent, position: Position): Stage {
    return { intent, position, fingerprint: fingerprint(this.rules, position) };
  }

  private isDone(position: Position): boolean {
    return this.rules.offersFinish(position) || isWon(this.rules, position);
  }
}

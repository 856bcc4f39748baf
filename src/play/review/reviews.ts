import { rulesOf } from '../../engine/compile.ts';
import { followLog } from '../../engine/follow-log.ts';
import type { Rules } from '../../engine/rules.ts';
import { isSeed } from '../../engine/seeds.ts';
import { SolverClient } from '../solving/solver-client.ts';
import { Analysis } from './analysis.ts';
import { type EndedGame, type EndedGameNeeds, findEnded, type Lookup } from './ended-games.ts';
import { longestPauses, type Pause, type Try, triesOf } from './log.ts';

export interface Review extends EndedGame {
  rules: Rules;
  tries: Try[];
  pauses: Pause[];
  analysis: Analysis;
}

/** It is `broken` if the rules refuse any of its log. */
export type Opening =
  { kind: 'review'; review: Review } | { kind: 'broken' } | Exclude<Lookup, { kind: 'ended' }>;

/** Opens the games that are over. The last is kept, so that coming back to it repeats no search. */
export class Reviews {
  private last: Review | null = null;

  constructor(private readonly needs: EndedGameNeeds) {}

  async open(name: string): Promise<Opening> {
    const found = await findEnded(this.needs, name);
    if (found.kind !== 'ended') return found;
    const { ended } = found;
    const { id, game, seed, words, times, timeUpMs } = ended;
    const pauses = longestPauses(ended, timeUpMs);
    const { last } = this;
    // A game whose time ran out may have been played further since.
    if (last?.id === id && last.words.length === words.length) {
      return { kind: 'review', review: { ...last, ...ended, pauses } };
    }
    const rules = rulesOf(game);
    const lines = isSeed(game, seed) ? followLog(rules, seed, words) : null;
    if (lines?.length !== times.length + 1) return { kind: 'broken' };
    const tries = triesOf(ended);
    const analysis = new Analysis(new SolverClient(), rules, { seed, tries });
    this.last = { ...ended, rules, tries, pauses, analysis };
    return { kind: 'review', review: this.last };
  }
}

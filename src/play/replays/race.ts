import { deal } from '../../engine/deal.ts';
import { followLog } from '../../engine/follow-log.ts';
import { makeAction } from '../../engine/notation.ts';
import { splitActions } from '../../engine/replay-words.ts';
import type { Replays } from '../../sync/replays.ts';
import type { Game } from '../session/game.ts';
import { dealId, type Rival } from '../session/saved-games.ts';
import { SolverClient } from '../solving/solver-client.ts';

/** Against the seed's ranked win, unless it names a practice win, a daily one, or the coach's pace. */
export interface Race {
  dealId?: string | null;
  winId?: string | null;
  paceMs?: number;
}

/** Enough to win any deal that has been a daily one. */
const COACH_NODES = 1_000_000;

async function coachsLine({ rules, saved }: Game, paceMs: number): Promise<Rival | null> {
  const solver = new SolverClient();
  const position = deal(rules, saved.peek().seed);
  const answer = await solver.ask({ kind: 'plan', game: rules.id, position, nodes: COACH_NODES });
  solver.stop();
  if (answer?.result !== 'won') return null;
  const actions = answer.plays.map((play) => makeAction(rules, play)).join(' ');
  return { name: null, actions, times: answer.plays.map((_, at) => (at + 1) * paceMs), paceMs };
}

async function playersRun(replays: Replays, game: Game, race: Race): Promise<Rival | null> {
  const saved = game.saved.peek();
  const run = await replays.toRace(race.winId ?? saved.seed, race.dealId ?? null, dealId(saved));
  if (typeof run === 'string') return null;
  const { game: id, seed, actions, times } = run.replay;
  return id === saved.game && seed === saved.seed ? { name: run.name, actions, times } : null;
}

/** Gives a race its rival, unless it has one. Tells whether it has one now. */
export async function findRival(replays: Replays, game: Game, race: Race): Promise<boolean> {
  if (game.saved.peek().rival) return true;
  const rival = await (race.paceMs
    ? coachsLine(game, race.paceMs)
    : playersRun(replays, game, race));
  if (rival) game.setRival(rival);
  return rival !== null;
}

/** How far along a rival is at the deal, and after each action. */
export function progressOfRival({ rules, saved }: Game, { actions }: Rival): number[] {
  const lines = followLog(rules, saved.peek().seed, splitActions(actions)) ?? [];
  return lines.map(({ position }) => rules.progress(position));
}

import { deal } from '../../engine/deal.ts';
import { followLog } from '../../engine/follow-log.ts';
import { makeAction } from '../../engine/notation.ts';
import { splitActions } from '../../engine/replay-words.ts';
import type { Replays } from '../../sync/replays.ts';
import type { Rival } from '../session/deals.ts';
import type { GameInPlay } from '../session/game-in-play.ts';
import { SolverClient } from '../solving/solver-client.ts';

/** Against the seed's ranked win, unless it names a practice win, a daily one, or the coach's pace. */
export interface Race {
  dealId?: string | null;
  winId?: string | null;
  paceMs?: number;
}

/** Enough to win any deal that has been a daily one. */
const COACH_NODES = 1_000_000;

async function coachsLine(game: GameInPlay, paceMs: number): Promise<Rival | null> {
  const solver = new SolverClient();
  const { rules } = game;
  const position = deal(rules, game.deal.peek().seed);
  const answer = await solver.ask({ kind: 'plan', game: rules.id, position, nodes: COACH_NODES });
  solver.stop();
  if (answer?.result !== 'won') return null;
  const actions = answer.plays.map((play) => makeAction(rules, play)).join(' ');
  return { name: null, actions, times: answer.plays.map((_, at) => (at + 1) * paceMs), paceMs };
}

async function playersRun(replays: Replays, game: GameInPlay, race: Race): Promise<Rival | null> {
  const own = game.deal.peek();
  const run = await replays.toRace(race.winId ?? own.seed, race.dealId ?? null, own.id);
  if (typeof run === 'string') return null;
  const { game: id, seed, actions, times } = run.replay;
  return id === own.game && seed === own.seed ? { name: run.name, actions, times } : null;
}

/** Gives a race its rival, unless it has one. Tells whether it has one now. */
export async function findRival(replays: Replays, game: GameInPlay, race: Race): Promise<boolean> {
  if (game.deal.peek().rival) return true;
  const rival = await (race.paceMs
    ? coachsLine(game, race.paceMs)
    : playersRun(replays, game, race));
  if (!rival) return false;
  // Kept with the deal, it outlasts the network.
  game.change({ rival });
  game.save();
  return true;
}

/** How far along a rival is at the deal, and after each action. */
export function progressOfRival(game: GameInPlay, { actions }: Rival): number[] {
  const { rules } = game;
  const lines = followLog(rules, game.deal.peek().seed, splitActions(actions)) ?? [];
  return lines.map(({ position }) => rules.progress(position));
}

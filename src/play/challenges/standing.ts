// Where the device's player stands in a challenge, from its standings and the device's own runs.
import { type Challenge, type ChallengeEntry, LATE_RUNS_MS } from '../../protocol/challenges.ts';
import { isRun, isUnsentRun, type RunOf, type Summary } from '../../storage/deal.ts';
import { currentPlayer, keysOf, type LocalPlayer, type Roster } from '../../storage/roster.ts';
import { statusOf } from '../session/deals.ts';

export interface Standing {
  /** Whose key plays it: the player's, or that of one whom they have taken in and who had entered. */
  entrant: LocalPlayer | null;
  entry: ChallengeEntry | null;
  /** The device's runs of it, by deal. */
  runs: (RunOf<Summary> | undefined)[];
  unsent: RunOf<Summary>[];
  /** The deal to start or go on with. Null if all are over, or it is too late. */
  turn: number | null;
  isFinished: boolean;
}

export function isOver({ closesAt }: Challenge): boolean {
  return Date.now() > closesAt + LATE_RUNS_MS;
}

export function standingIn(challenge: Challenge, roster: Roster, deals: Summary[]): Standing {
  const { id, entries, closesAt } = challenge;
  const player = currentPlayer(roster);
  const entryOf = (each: LocalPlayer | null): ChallengeEntry | undefined =>
    entries.find((entry) => entry.id === each?.id);
  const entrant = (player && [player, ...keysOf(roster, player)].find(entryOf)) ?? player;
  const entry = entryOf(entrant) ?? null;
  const own = deals
    .filter(isRun)
    .filter(({ origin }) => origin.challenge === id && origin.key === entrant?.key);
  const runs = Array.from({ length: challenge.deals }, (_, deal) =>
    own.find(({ origin }) => origin.deal === deal),
  );
  const next = runs.findIndex((run, deal) =>
    run ? statusOf(run) === 'in-progress' : (entry?.runs[deal]?.state ?? 'playing') === 'playing',
  );
  const isInTime = entry || own.length > 0 ? !isOver(challenge) : Date.now() <= closesAt;
  return {
    ...{ entrant, entry, runs },
    unsent: own.filter(isUnsentRun),
    turn: next >= 0 && isInTime ? next : null,
    isFinished: next < 0,
  };
}

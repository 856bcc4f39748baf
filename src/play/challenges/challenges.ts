import { signal } from '@preact/signals';
import type { Replay } from '../../engine/verify.ts';
import {
  type Entrant,
  isChallengeId,
  type MakeRequest,
  type StartReply,
} from '../../protocol/challenges.ts';
import type { ChallengeStore, SeenChallenge } from '../../storage/challenges.ts';
import { type Deal, isWon, type Won } from '../../storage/deal.ts';
import type { DealStore } from '../../storage/deal-store.ts';
import { readLocal, writeLocal } from '../../storage/local.ts';
import { currentPlayer } from '../../storage/roster.ts';
import { failureOf } from '../../sync/api.ts';
import type { ChallengeApi, ChallengeProblem } from '../../sync/challenges.ts';
import type { WinQueue } from '../../sync/queue.ts';
import { makeDeal } from '../session/dealer.ts';
import type { Session } from '../session/session.ts';
import { isOver, type Standing, standingIn } from './standing.ts';

export type { ChallengeProblem, SeenChallenge };

/** Play looks for a rematch of this many of the latest challenges, and no more often than this. */
const LOOKING = { challenges: 3, everyMs: 30_000 };
/** The run that this device last asked to start. */
const STARTED_ITEM = 'started-run';
/** A run that is older than this when its start is answered had been started before. */
const JUST_STARTED_MS = 2_000;
const ID_DIGITS = 8;

interface Needs {
  deals: DealStore;
  session: Session;
  queue: WinQueue;
  api: ChallengeApi;
  store: ChallengeStore;
}

/** The challenges that the device knows, and what a player can do about them. */
export class Challenges {
  /** The newest first. Null until they have been read. */
  readonly all = signal<SeenChallenge[] | null>(null);
  private lookedAtMs = -Infinity;

  constructor(private readonly needs: Needs) {}

  async load(): Promise<void> {
    this.remember(await this.needs.store.list());
  }

  /** Fetches the standings, and keeps them. */
  async read(id: string): Promise<SeenChallenge | ChallengeProblem> {
    const found = isChallengeId(id) ? await this.needs.api.read(id) : 'not-found';
    if (typeof found === 'string') return found;
    const seen = await this.needs.store.keep(found);
    this.remember([seen]);
    return seen;
  }

  async lookForRematches(): Promise<void> {
    if (performance.now() - this.lookedAtMs < LOOKING.everyMs) return;
    const live = (this.all.peek() ?? []).filter((each) => !each.next && !isOver(each));
    if (live.length > 0) this.lookedAtMs = performance.now();
    for (const { id } of live.slice(0, LOOKING.challenges)) await this.read(id);
  }

  /** The same terms give the same challenge, so a press after a lost reply makes no second one. */
  async make(
    terms: Omit<MakeRequest, 'player'>,
    key?: string,
  ): Promise<{ id: string } | ChallengeProblem> {
    const made = await this.needs.api.make({ ...terms, player: await this.entrant(key) });
    if (typeof made === 'object') await this.read(made.id);
    return made;
  }

  async makeFromWin({
    id,
    game,
    seed,
    words,
    times,
  }: Won): Promise<{ id: string } | ChallengeProblem> {
    // Its timing is the server's only once the server has the win.
    await this.needs.queue.send(id);
    return this.make({ game, seeds: [seed], run: { actions: words.join(' '), times } });
  }

  /** Starts a deal, or finds it under way. Null if it is not the player's turn at it after all. */
  async start(id: string, deal: number): Promise<Deal | null | ChallengeProblem> {
    const { api, deals, queue, session } = this.needs;
    await session.settleOverdue();
    // Another device may have played meanwhile.
    const challenge = await this.read(id);
    if (typeof challenge === 'string') return challenge;
    const { turn, runs, unsent, entrant, entry } = await this.standingIn(challenge);
    if (turn !== deal || !entrant) return null;
    if (runs[turn]) return deals.find(runs[turn].id);
    for (const run of unsent) {
      const answer = await queue.sendRun(run.id);
      if (answer?.kind === 'silence') return failureOf(answer);
    }

    // Every tab gives a run the same id, so that it has one record.
    const runId = `${id}-${turn + 1}-${entrant.id.slice(0, ID_DIGITS)}`;
    const wasAskedHere = readLocal(STARTED_ITEM) === runId;
    if (!entry?.runs[turn]) writeLocal(STARTED_ITEM, runId);
    const reply = await api.start(id, { player: await this.entrant(entrant.key), deal: turn });
    if (typeof reply === 'string') return reply;
    const beganElsewhere =
      !wasAskedHere && (!!entry?.runs[turn] || reply.now - reply.startedAt > JUST_STARTED_MS);
    const origin = {
      kind: 'challenge',
      challenge: id,
      deal: turn,
      deals: challenge.deals,
      key: entrant.key,
      beganElsewhere,
    } as const;
    await deals.save(makeRun({ id: runId, game: challenge.game, origin }, reply));
    return deals.find(runId);
  }

  /** Also one that has run out of time, whose player may then watch the others. */
  async giveUp({ id }: { id: string }): Promise<void> {
    await this.needs.deals.change([id], (run) =>
      isWon(run) ? run : { ...run, outcome: { kind: 'left', ranOut: false } },
    );
  }

  /** Another player's run, with their name if they have one. */
  async replay(
    id: string,
    deal: number,
    of: string,
  ): Promise<{ replay: Replay; name?: string } | ChallengeProblem> {
    const challenge = this.all.peek()?.find((each) => each.id === id) ?? (await this.read(id));
    if (typeof challenge === 'string') return challenge;
    const { entrant } = await this.standingIn(challenge);
    const replay = await this.needs.api.replay(id, { key: entrant?.key, deal, of });
    if (typeof replay === 'string') return replay;
    return { replay, name: challenge.entries.find((entry) => entry.id === of)?.name };
  }

  private async standingIn(challenge: SeenChallenge): Promise<Standing> {
    const { roster, dealList } = this.needs.queue.wins;
    return standingIn(challenge, await roster.read(), (await dealList.read()).deals);
  }

  /** Every screen has a name given before it asks for anything that needs one. */
  private async entrant(key?: string): Promise<Entrant> {
    const player = currentPlayer(await this.needs.queue.wins.roster.read());
    if (!player) throw new Error('A challenge needs a named player.');
    return { ...player.profile, key: key ?? player.key };
  }

  /** Storage may lack what it would not take, so nothing in memory is dropped. */
  private remember(seen: SeenChallenge[]): void {
    const oldestSeenFirst = [...(this.all.peek() ?? []), ...seen].sort(
      (a, b) => a.seenAt - b.seenAt,
    );
    const latest = new Map(oldestSeenFirst.map((each) => [each.id, each]));
    this.all.value = [...latest.values()].sort((a, b) => b.closesAt - a.closesAt);
  }
}

/** The one try is spent from the start, so the run has begun before any move. */
function makeRun(
  terms: Pick<Deal, 'id' | 'game' | 'origin'>,
  { seed, startedAt, now, rivals }: StartReply,
): Deal {
  const deal = makeDeal({
    ...terms,
    seed,
    mode: { kind: 'challenge' },
    ticket: null,
    isBegun: true,
    leaders: rivals,
  });
  const clock = { ...deal.outcome.clock, elapsedMs: Math.max(0, now - startedAt) };
  return { ...deal, outcome: { ...deal.outcome, clock } };
}

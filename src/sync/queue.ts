import type { Run } from '../protocol/challenges.ts';
import { winIdOf } from '../protocol/win-ids.ts';
import { isSamePlayer, type WinReply, WinReplySchema, type WinRequest } from '../protocol/wins.ts';
import {
  type Delivery,
  dateOf,
  type ForLeaderboards,
  isForLeaderboards,
  isUnsentRun,
} from '../storage/deal.ts';
import { type Answer, type Failure, failureOf } from './api.ts';
import { Audit } from './audit.ts';
import type { Connection } from './connect.ts';
import {
  applyAnswer,
  awaitsOperator,
  type Claim,
  claimOf,
  PROMPT_ANSWER_MS,
  refusesName,
} from './delivery.ts';
import { Players } from './players.ts';
import { sendRun } from './runs.ts';
import { type ListedWin, Wins } from './wins.ts';

/** The tag under which Background Sync wakes the service worker. */
export const SYNC_TAG = 'send-wins';

/**
 * How many wins a try sends at a time, and after how many failures in a row each sender gives up,
 * since the fault is then the server's or the network's, and not one win's.
 */
const FULL = { senders: 4, patience: 2 };
const BRIEF = { senders: 2, patience: 1 };
/** The most that a try costs when nothing gets through, with its ticket. */
export const FULL_TRY_REQUESTS = FULL.senders * FULL.patience + 1;
export const BRIEF_TRY_REQUESTS = BRIEF.senders * BRIEF.patience + 1;
const DEFAULT_RATE_LIMIT_MS = 10_000;
/** A ban can take thousands of one device's wins. */
const MOST_TO_ASK_ABOUT = 25;

/** Only the send made at the moment of winning has this. */
export interface FirstSend {
  /** The deal's ticket was fresh, so the server's clock should agree. */
  live: boolean;
  /** `performance.now()` at the winning action. */
  wonAtMs: number;
}

export interface SyncOptions {
  /** The ids of wins to send again too, though the server has answered them. */
  again?: string[];
  /** Whether to find out first what the server has lost, and what the operator has decided. */
  audits?: boolean;
  /** For a try that nobody asked for: it goes on only while wins get through. */
  isBrief?: boolean;
  onProgress?(done: number, total: number): void;
  /** The ticket has come, or failed to, which may be long before the last win has gone. */
  onTicket?(): void;
}

export interface SyncOutcome {
  /** Wins, runs and changes of a player that still wait. */
  waiting: number;
  /** How many no longer wait, and how many requests were made besides theirs. */
  settled: number;
  wasted: number;
  /** Why a request went without a verdict, if one did. */
  failure: Failure | null;
  /** How long the server asked to be left alone. */
  retryAfterMs: number;
}

function makeRequest(win: ForLeaderboards, claim: Claim, live: boolean): Partial<WinRequest> {
  const { ticket, game, words, times, outcome, delivery } = win;
  return {
    ...{ ticket: ticket?.ticket, game, deal: ticket?.deal, actions: words.join(' '), times },
    wonAt: outcome.wonAt,
    receipt: delivery.reply?.receipt,
    ...(live ? {} : { offline: true }),
    ...claim,
  };
}

const isWaiting = ({ delivery }: ListedWin): boolean => delivery.status.kind === 'waiting';

/** It is on the leaderboards already, so sending it can only change whose it is. */
const stands = ({ delivery }: ListedWin): boolean => !!delivery.reply?.player;

/**
 * The least tried go first, so that what always fails cannot hold up the rest, and then the oldest.
 * Those that stand go last, since the server may put them off for the day, and newest first, since
 * the oldest tickets are the ones whose secret it may have dropped.
 */
function inTurn(newestFirst: ListedWin[]): ListedWin[] {
  const byTries = (a: ListedWin, b: ListedWin): number => a.delivery.tries - b.delivery.tries;
  const unranked = newestFirst.filter((win) => !stands(win)).reverse();
  return [...unranked.sort(byTries), ...newestFirst.filter(stands).sort(byTries)];
}

function changedIn(wins: ListedWin[], findings: Answer<{ changed: string[] }> | null): ListedWin[] {
  const changed = new Set(findings?.kind === 'ok' ? findings.body.changed : []);
  return wins.filter(({ delivery: { reply } }) => reply && changed.has(winIdOf(reply)));
}

function failureOfSend(answer: Answer<unknown> | null): Failure | null {
  if (!answer || answer.kind === 'ok') return null;
  const isVerdict =
    answer.kind === 'error' && !['unavailable', 'rate-limited'].includes(answer.code);
  return isVerdict ? null : failureOf(answer);
}

/** How long an answer asks to be left alone. */
export function restAfter(answer: Answer<unknown> | null): number {
  if (!answer || answer.kind === 'ok') return 0;
  return answer.retryAfterMs || (isRateLimit(answer) ? DEFAULT_RATE_LIMIT_MS : 0);
}

function isRateLimit(answer: Answer<unknown> | null): boolean {
  return answer?.kind === 'error' && answer.code === 'rate-limited';
}

/** Sends wins and the runs of challenges to the server, and records its answers. */
export class WinQueue {
  readonly wins: Wins;
  readonly players: Players;
  private readonly audit: Audit;
  private latestTry = 0;

  constructor(private readonly needs: Connection) {
    this.wins = new Wins(needs);
    this.players = new Players(needs.api, this.wins);
    this.audit = new Audit(needs, this.wins, this.players);
  }

  /** Sends a win if it waits or, with `again`, to learn how it stands. Null if nothing was sent. */
  async send(
    id: string,
    { first, again }: { first?: FirstSend; again?: boolean } = {},
  ): Promise<Answer<WinReply> | null> {
    const { api, tickets, deals } = this.needs;
    let win = await deals.find(id);
    if (win && isForLeaderboards(win) && (await this.wins.follow([win])))
      win = await deals.find(id);
    if (!win || !isForLeaderboards(win)) return null;
    const { seed, game, outcome, delivery: sent } = win;
    if (sent.status.kind !== 'waiting' && !again) return null;

    const roster = await this.wins.roster.read();
    const claim = claimOf(sent, roster);
    const path = dateOf(win) ? `daily/${game}/${dateOf(win)}` : 'wins';
    const request = makeRequest(win, claim, first?.live ?? false);
    const answer = await api.request('POST', path, WinReplySchema, request);
    // To a send that is not live, `clock-mismatch` says only "older than its ticket": time cures that.
    const isPrompt = first?.live === true && performance.now() - first.wonAtMs <= PROMPT_ANSWER_MS;
    const reply = answer.kind === 'ok' && answer.body.seed === seed ? answer.body : null;
    if (reply) await this.audit.note(outcome.wonAt, reply);
    const apply = (now: Delivery): Delivery =>
      applyAnswer(now, { seed, sent, claim, answer, isPrompt }, roster);
    await this.wins.change([id], apply);

    if (answer.kind === 'error' && answer.code === 'bad-ticket' && first) void tickets.refresh();
    // The player has been renamed, erased or banned.
    const isNews =
      refusesName(answer) || (reply && !isSamePlayer(reply.player, claim.player ?? null));
    if (claim.player?.key && isNews) await this.players.lookUp(claim.player.key);
    return answer;
  }

  /** Null if nothing was sent. */
  sendRun(id: string): Promise<Answer<Run> | null> {
    return sendRun(this.needs, id);
  }

  /** How many wins, runs and changes of a player wait to be sent. */
  async countWaiting(): Promise<number> {
    const [wins, { players }] = [await this.wins.followRoster(), await this.wins.roster.read()];
    const others = [...players.filter((player) => player.isWaiting), ...(await this.unsentRuns())];
    return wins.filter(isWaiting).length + others.length;
  }

  /** Their ids, the oldest first. */
  private async unsentRuns(): Promise<string[]> {
    const { deals } = await this.wins.dealList.read();
    return deals
      .filter(isUnsentRun)
      .map(({ id }) => id)
      .reverse();
  }

  /** They are few, so they go one by one, and stop at the first that gets no answer. */
  private async sendRuns(): Promise<(Answer<Run> | null)[]> {
    const answers: (Answer<Run> | null)[] = [];
    for (const id of await this.unsentRuns()) {
      answers.push(await this.sendRun(id));
      if (answers.some(failureOfSend)) break;
    }
    return answers;
  }

  /** Learns whether these wins still stand as the device has them. */
  async check(wins: ListedWin[]): Promise<void> {
    const { findings } = await this.audit.askAbout(wins);
    for (const { id } of changedIn(wins, findings)) await this.send(id, { again: true });
  }

  /**
   * One try at the whole queue, which also refreshes the kept ticket. A new try takes over from
   * the one before, so a network that hangs holds nothing up once it is mended.
   */
  async sync(options: SyncOptions = {}): Promise<SyncOutcome> {
    const { again = [], audits, isBrief, onProgress, onTicket } = options;
    const { tickets, deals } = this.needs;
    const thisTry = ++this.latestTry;
    const ticket = tickets.refresh().finally(onTicket);
    // They go first, since every second counts towards a run's timing.
    const runs = await this.sendRuns();
    const audited = audits ? await this.audit.run() : null;
    // They go before the wins, so that a win is not judged under a name that has just been withdrawn.
    const changes = await this.players.sendWaiting(isBrief ? thisTry : undefined);

    const wins = await this.wins.followRoster();
    const undecided = audits ? wins.filter(({ delivery }) => awaitsOperator(delivery)) : [];
    const doubtful = inTurn([...new Set([...undecided, ...changedIn(wins, audited)])]);
    const asked = new Set([...again, ...doubtful.slice(0, MOST_TO_ASK_ABOUT).map(({ id }) => id)]);
    const due = wins.filter((win) => isWaiting(win) || asked.has(win.id));
    const queue = inTurn(due);
    const answers: (Answer<unknown> | null)[] = [...runs, ...changes];
    if (failureOfSend(audited)) answers.push(audited);
    const { senders, patience } = isBrief ? BRIEF : FULL;
    let done = 0;
    let isLimited = false;

    const sender = async (): Promise<void> => {
      for (let misses = 0; misses < patience && thisTry === this.latestTry && !isLimited; ) {
        const win = queue.shift();
        if (!win) return;
        const answer = await this.send(win.id, { again: asked.has(win.id) });
        answers.push(answer);
        isLimited ||= isRateLimit(answer);
        const hasFailed = failureOfSend(answer) !== null;
        // A dropped secret can strand thousands of a player's old wins under their plain name.
        const isInVain =
          answer?.kind === 'error' && (isBrief || (stands(win) && answer.code === 'bad-ticket'));
        misses = hasFailed || isInVain ? misses + 1 : 0;
        if (!hasFailed) onProgress?.(++done, due.length);
      }
    };
    // A request that has failed already has had one sender's turn.
    const length = answers.some(failureOfSend) ? senders - 1 : senders;
    await Promise.all(Array.from({ length }, sender));
    await Promise.all([this.wins.roster.flush(), deals.flush()]);
    const ticketAnswer = await ticket;

    const left = new Set((await this.wins.followRoster()).filter(isWaiting).map(({ id }) => id));
    const settled = due.filter((win) => isWaiting(win) && !left.has(win.id)).length;
    const noTicket = ticketAnswer.kind === 'ok' ? null : failureOf(ticketAnswer);
    return {
      waiting: await this.countWaiting(),
      settled,
      wasted: Math.max(0, answers.length - settled) + 1,
      failure: answers.length > 0 ? (answers.map(failureOfSend).find(Boolean) ?? null) : noTicket,
      retryAfterMs: [...answers, ticketAnswer].reduce(
        (ms, each) => Math.max(ms, restAfter(each)),
        0,
      ),
    };
  }
}

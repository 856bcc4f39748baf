/**
 * Finds what the server has lost to a restored backup, and queues it again. A backup lacks everything
 * after some moment, so asking about the latest wins tells whether to ask about them all.
 */

import {
  type AskedWin,
  MOST_KEYS_ASKED,
  MOST_WINS_ASKED,
  type StandingReply,
  StandingReplySchema,
  type StandingRequest,
} from '../protocol/standing.ts';
import type { WinReply } from '../protocol/wins.ts';
import type { KeptKey } from '../storage/keys.ts';
import { LatestWinStore } from '../storage/latest-wins.ts';
import { idOf, type Win } from '../storage/wins.ts';
import type { Answer } from './api.ts';
import type { Connection } from './connect.ts';
import { isInStep, type Owners } from './owners.ts';

type Findings = Answer<StandingReply>;

function isSettled({ state }: Win): boolean {
  return state === 'ranked' || state === 'needs-name';
}

function makeQuestion(win: Win, reply: WinReply, naming: number): AskedWin {
  return { winId: reply.winId ?? reply.seed, wonAt: win.wonAt, naming, isNamed: !!win.player };
}

/** The reply stays for its receipt, but no longer says that the server has a name. */
function queueAgain(win: Win, reply: WinReply): Win {
  const { player, rank, held, shownAs, ...verdict } = reply;
  return { ...win, state: 'waiting', problem: null, reply: verdict };
}

export class Audit {
  private readonly store: LatestWinStore;

  constructor(
    private readonly needs: Connection,
    private readonly owners: Owners,
  ) {
    this.store = new LatestWinStore(needs.database);
  }

  /** For each win that the server acknowledges. */
  note(win: Win, reply: WinReply): Promise<void> {
    return this.store.add(makeQuestion(win, reply, reply.naming ?? 0));
  }

  /** Gives the server's last answer. */
  async run(): Promise<Findings> {
    const keys = (await this.owners.list()).filter(({ isWaiting }) => !isWaiting);
    const { coversAll, wins } = await this.store.read();
    const answer = await this.ask(keys.slice(-MOST_KEYS_ASKED), coversAll ? wins : []);
    if (answer.kind !== 'ok') return answer;
    if (!coversAll || answer.body.lost.length > 0) return this.askAboutAll(wins);
    await this.keepLatest(wins, wins, answer.body);
    return answer;
  }

  private async askAboutAll(noted: AskedWin[]): Promise<Findings> {
    const { winStore } = this.needs;
    // If the page closes on the way, the next launch starts here.
    await this.store.change((latest) => ({ ...latest, coversAll: false }));
    const asked = (await winStore.list()).wins.flatMap((win) => {
      const { reply, naming } = win;
      return reply && isSettled(win)
        ? { win, reply, question: makeQuestion(win, reply, naming) }
        : [];
    });
    const questions = asked.map(({ question }) => question);
    const answer = await this.ask([], questions);
    if (answer.kind !== 'ok') return answer;

    const lost = new Set(answer.body.lost);
    for (const { win, reply } of asked.filter(({ question }) => lost.has(question.winId))) {
      await winStore.change(idOf(win), (now) =>
        isSettled(now) && now.naming === win.naming ? queueAgain(now, reply) : now,
      );
    }
    await this.keepLatest(noted, questions, answer.body);
    return answer;
  }

  /** Keeps the latest of the wins that were `asked`, and any that came after those `noted` before. */
  private keepLatest(noted: AskedWin[], asked: AskedWin[], found: StandingReply): Promise<void> {
    const before = new Set(noted.map(({ winId, naming }) => `${winId} ${naming}`));
    return this.store.change(({ wins }) => {
      const since = wins.filter(({ winId, naming }) => !before.has(`${winId} ${naming}`));
      const latest = asked.filter(({ winId }) => found.latest.includes(winId));
      return { coversAll: true, wins: [...latest, ...since] };
    });
  }

  /** In as many requests as it takes, which may be none. Each key follows what is said of it. */
  private async ask(keys: KeptKey[], wins: AskedWin[]): Promise<Findings> {
    const found: StandingReply = { players: [], lost: [], latest: [] };
    for (let at = 0; at < wins.length || (at === 0 && keys.length > 0); at += MOST_WINS_ASKED) {
      const asked = at === 0 ? keys : [];
      const answer = await this.needs.api.request('POST', 'standing', StandingReplySchema, {
        keys: asked.map(({ key }) => key),
        wins: wins.slice(at, at + MOST_WINS_ASKED),
      } satisfies StandingRequest);
      if (answer.kind !== 'ok') return answer;
      const { players, lost, latest } = answer.body;
      for (const [index, kept] of asked.entries()) {
        if (!isInStep(kept, players[index])) await this.owners.follow(kept, players[index]);
      }
      found.lost.push(...lost);
      found.latest.push(...latest);
    }
    return { kind: 'ok', body: found };
  }
}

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
import { winIdOf } from '../protocol/win-ids.ts';
import type { WinReply } from '../protocol/wins.ts';
import type { Delivery } from '../storage/deal.ts';
import { LatestWinStore } from '../storage/latest-wins.ts';
import { isWithdrawn, type LocalPlayer } from '../storage/roster.ts';
import type { Answer } from './api.ts';
import type { Connection } from './connect.ts';
import type { Players } from './players.ts';
import type { ListedWin, Wins } from './wins.ts';

type Findings = Answer<StandingReply>;

function makeQuestion(wonAt: number, reply: WinReply, naming: number): AskedWin {
  return {
    winId: winIdOf(reply),
    wonAt,
    naming,
    isNamed: !!reply.player,
    playerId: reply.player?.id,
  };
}

/** The reply stays for its receipt, but no longer says that the server has a name. */
function queueAgain(delivery: Delivery): Delivery {
  if (delivery.status.kind !== 'accepted' || !delivery.reply) return delivery;
  const { player, rank, held, shownAs, ...reply } = delivery.reply;
  return { ...delivery, status: { kind: 'waiting', insists: false }, reply };
}

export class Audit {
  private readonly store: LatestWinStore;

  constructor(
    private readonly needs: Connection,
    private readonly wins: Wins,
    private readonly players: Players,
  ) {
    this.store = new LatestWinStore(needs.database);
  }

  /** For each win that the server acknowledges. */
  note(wonAt: number, reply: WinReply): Promise<void> {
    return this.store.add(makeQuestion(wonAt, reply, reply.naming ?? 0));
  }

  /** Asks about the players and the latest wins, and about all wins if need be. */
  async run(): Promise<Findings> {
    const players = (await this.wins.roster.read()).players.filter(({ isWaiting }) => !isWaiting);
    const { coversAll, wins: noted } = await this.store.read();
    const answer = await this.ask(players.slice(-MOST_KEYS_ASKED), coversAll ? noted : []);
    if (answer.kind !== 'ok') return answer;
    if (coversAll && answer.body.lost.length === 0) {
      await this.keepLatest(noted, noted, answer.body);
      return answer;
    }
    // If the page closes on the way, the next launch starts here.
    await this.store.change((latest) => ({ ...latest, coversAll: false }));
    const { asked, findings } = await this.askAbout(await this.wins.list());
    if (findings.kind === 'ok') await this.keepLatest(noted, asked, findings.body);
    return findings;
  }

  /** Queues again those that are lost. */
  async askAbout(wins: ListedWin[]): Promise<{ asked: AskedWin[]; findings: Findings }> {
    const roster = await this.wins.roster.read();
    const ids = new Map<string, string>();
    const asked = wins.flatMap(({ id, outcome, delivery }) => {
      const { status, reply, naming } = delivery;
      if (status.kind !== 'accepted' || !reply) return [];
      ids.set(winIdOf(reply), id);
      const standing = isWithdrawn(delivery, roster) ? { ...reply, player: undefined } : reply;
      return [makeQuestion(outcome.wonAt, standing, reply.naming ?? naming)];
    });
    const findings = await this.ask([], asked);
    const lost = findings.kind === 'ok' ? findings.body.lost : [];
    await this.wins.change(
      lost.flatMap((winId) => ids.get(winId) ?? []),
      queueAgain,
    );
    return { asked, findings };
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

  /** In as many requests as it takes, which may be none. Each player follows what is said of them. */
  private async ask(players: LocalPlayer[], wins: AskedWin[]): Promise<Findings> {
    const found: StandingReply = { players: [], lost: [], changed: [], latest: [] };
    for (let at = 0; at < wins.length || (at === 0 && players.length > 0); at += MOST_WINS_ASKED) {
      const asked = at === 0 ? players : [];
      const answer = await this.needs.api.request('POST', 'standing', StandingReplySchema, {
        keys: asked.map(({ key }) => key),
        wins: wins.slice(at, at + MOST_WINS_ASKED),
      } satisfies StandingRequest);
      if (answer.kind !== 'ok') return answer;
      for (const [index, player] of asked.entries()) {
        await this.players.follow(player, answer.body.players[index]);
      }
      for (const list of ['lost', 'changed', 'latest'] as const)
        found[list].push(...answer.body[list]);
    }
    return { kind: 'ok', body: found };
  }
}

/**
 * Keeps the roster and the server in step. A change waits to be sent, as a win does.
 *
 * No clock orders the changes. A rename takes the `naming` after the one that stands when it is first
 * sent. An erasure is sent until it stands, and no rename undoes it.
 */

import {
  EraseReplySchema,
  type EraseRequest,
  type PlayerRequest,
  type PublicPlayer,
  PublicPlayerSchema,
  type RenameReply,
  RenameReplySchema,
} from '../protocol/players.ts';
import { StandingReplySchema, type StandingRequest } from '../protocol/standing.ts';
import { isSamePlayer, type Player } from '../protocol/wins.ts';
import type { Delivery } from '../storage/deal.ts';
import {
  currentPlayer,
  ERASURE_LEAD,
  isNamed,
  type LocalPlayer,
  type NamedPlayer,
  namingAfter,
  playerOf,
  type Roster,
  withArrival,
  withErasure,
  withPlayer,
} from '../storage/roster.ts';
import { type Answer, type Api, type Failure, failureOf, isPutOffForToday } from './api.ts';
import { refusesName } from './delivery.ts';
import type { Wins } from './wins.ts';

/** Null for a player whom the server does not know. */
type Standing = RenameReply | null;

function profileIn({ name, country }: PublicPlayer): Player | null {
  return name && country ? { name, country } : null;
}

function problemIn(asked: LocalPlayer, standing: RenameReply): LocalPlayer['problem'] {
  if (!standing.name) return null;
  if (standing.banned) return 'banned';
  if (standing.held) return 'held';
  if (standing.naming > asked.naming) return null;
  // A held name that is gone, with no later change, was turned down.
  const isTurnedDown = asked.problem === 'held' && standing.name !== asked.profile?.name;
  return isTurnedDown || asked.problem === 'refused' ? 'refused' : null;
}

/** A player as the server has them. */
function asStanding(asked: LocalPlayer, standing: RenameReply): LocalPlayer {
  const { mayBeBehind, ...rest } = asked;
  const problem = problemIn(asked, standing);
  return {
    ...rest,
    profile: profileIn(standing),
    naming: standing.naming,
    isWaiting: false,
    problem,
  };
}

export class Players {
  constructor(
    private readonly api: Api,
    private readonly wins: Wins,
  ) {}

  async find(id: string): Promise<PublicPlayer | 'not-found' | Failure> {
    const answer = await this.api.request('GET', `players/${id}`, PublicPlayerSchema);
    if (answer.kind === 'ok') return answer.body;
    return answer.kind === 'error' && answer.code === 'not-found' ? answer.code : failureOf(answer);
  }

  /** Plays on with a key from another device. Null if that worked; it rejects if storage fails. */
  async recover(key: string, isSomeoneElse: boolean): Promise<'not-found' | Failure | null> {
    const answer = await this.ask(key);
    if (answer.kind !== 'ok') return failureOf(answer);
    const standing = answer.body;
    if (!standing?.name) return 'not-found';

    let isFound = false;
    await this.wins.roster.change((roster) => {
      const known = roster.players.find((player) => player.key === key);
      const fresh = {
        key,
        id: standing.id,
        profile: null,
        naming: -1,
        isWaiting: false,
        problem: null,
      };
      // A rename or an erasure here is later than what the server knows.
      const isLater = known && (known.isWaiting || known.naming > standing.naming);
      const player = isLater ? { ...known, isWaiting: true } : asStanding(fresh, standing);
      isFound = isNamed(player);
      // One who is here already, apart from the present player, is someone else.
      const isApart = known && playerOf(roster, key) !== currentPlayer(roster);
      if (!isNamed(player)) return withPlayer(roster, player);
      return withArrival(roster, { ...player, mergedInto: undefined }, isSomeoneElse || isApart);
    });
    return isFound ? null : 'not-found';
  }

  /** Sends each change that waits, or only the one whose `turn` it is, and gives the answers. */
  async sendWaiting(turn?: number): Promise<Answer<unknown>[]> {
    const waiting = (await this.wins.roster.read()).players.filter(({ isWaiting }) => isWaiting);
    const due = waiting.filter((_, index) => turn === undefined || index === turn % waiting.length);
    return Promise.all(due.map((player) => this.send(player)));
  }

  /** Takes up a change that was made on another device, or by the operator. */
  async lookUp(key: string): Promise<void> {
    const asked = (await this.wins.roster.read()).players.find((each) => each.key === key);
    if (!asked || asked.isWaiting) return;
    const answer = await this.ask(key);
    if (answer.kind === 'ok') await this.follow(asked, answer.body);
  }

  /** Whichever is behind follows the other: the device, or a server that has lost its last change. */
  async follow(asked: LocalPlayer, standing: Standing = null): Promise<void> {
    // The server never took this player, whose first name it refused.
    if (!standing && asked.problem === 'banned') return;
    if (!standing || standing.naming < asked.naming || (standing.name && !asked.profile)) {
      await this.replace(asked, { ...asked, isWaiting: true });
    } else if (asked.profile) {
      await this.takeUp(asked, standing);
    }
  }

  private async ask(key: string): Promise<Answer<Standing>> {
    const request: StandingRequest = { keys: [key] };
    const answer = await this.api.request('POST', 'standing', StandingReplySchema, request);
    return answer.kind === 'ok' ? { kind: 'ok', body: answer.body.players[0] ?? null } : answer;
  }

  private send(player: LocalPlayer): Promise<Answer<unknown>> {
    if (!isNamed(player)) return this.erase(player);
    return player.mayBeBehind ? this.catchUpAndRename(player) : this.rename(player);
  }

  private async erase(sent: LocalPlayer): Promise<Answer<unknown>> {
    const request: EraseRequest = { key: sent.key, naming: sent.naming };
    const answer = await this.api.request('POST', 'players/erase', EraseReplySchema, request);
    if (answer.kind !== 'ok' || answer.body.id !== sent.id) return answer;
    const { erased, naming } = answer.body;
    if (erased) await this.replace(sent, { ...sent, naming, isWaiting: false });
    if (erased || naming <= sent.naming) return answer;
    const later = { ...sent, naming: namingAfter(naming, ERASURE_LEAD) };
    return (await this.replace(sent, later)) ? this.erase(later) : answer;
  }

  private async catchUpAndRename(player: NamedPlayer): Promise<Answer<unknown>> {
    const answer = await this.ask(player.key);
    if (answer.kind !== 'ok') return answer;
    const standing = answer.body;
    if (standing && !standing.name) {
      await this.takeUp(player, standing);
      return answer;
    }
    const naming = Math.max(player.naming, namingAfter(standing?.naming ?? 0));
    const next = { ...player, naming, mayBeBehind: false };
    return (await this.replace(player, next)) ? this.rename(next) : answer;
  }

  private async rename(sent: NamedPlayer): Promise<Answer<unknown>> {
    const { key, id, profile, naming } = sent;
    const request: PlayerRequest = { key, naming, ...profile };
    const answer = await this.api.request('POST', 'players', RenameReplySchema, request);
    if (answer.kind === 'ok' && answer.body.id === id) await this.takeUp(sent, answer.body);
    if (isPutOffForToday(answer)) await this.replace(sent, { ...sent, problem: 'put-off' });
    if (!refusesName(answer)) return answer;

    const before = await this.ask(key);
    if (before.kind !== 'ok') return before;
    if (before.body) await this.takeUp({ ...sent, problem: 'refused' }, before.body);
    else await this.replace(sent, { ...sent, isWaiting: false, problem: 'banned' });
    return answer;
  }

  private async takeUp(asked: LocalPlayer, standing: RenameReply): Promise<void> {
    const next = asStanding(asked, standing);
    const { naming, profile, problem, isWaiting } = asked;
    const isSame =
      next.naming === naming && isSamePlayer(next.profile, profile) && next.problem === problem;
    if (isSame && !isWaiting) return;
    const isPlaying =
      !next.profile && currentPlayer(await this.wins.roster.read())?.key === asked.key;
    // In this order, or the wins would go straight back to the player.
    if ((await this.replace(asked, next)) && isPlaying) await this.releaseUnsent(asked);
  }

  /** A win that was made here after an erasure elsewhere was never taken off. It only lacks a name. */
  private async releaseUnsent({ key }: LocalPlayer): Promise<void> {
    await this.wins.changeAll((delivery): Delivery => {
      const { owner, reply, naming } = delivery;
      const isUnsent = owner.kind === 'player' && owner.key === key && !reply?.player;
      return isUnsent
        ? { ...delivery, owner: { kind: 'nobody' }, naming: namingAfter(naming) }
        : delivery;
    });
  }

  /** Tells whether it did: not if the player has made another change since. */
  private async replace(asked: LocalPlayer, next: LocalPlayer): Promise<boolean> {
    let isCurrent = false;
    await this.wins.roster.changeAnyway((roster: Roster): Roster => {
      const now = roster.players.find(({ key }) => key === asked.key);
      isCurrent =
        now?.naming === asked.naming &&
        isSamePlayer(now.profile, asked.profile) &&
        !now.mayBeBehind === !asked.mayBeBehind;
      if (!now || !isCurrent) return roster;
      const changed = withPlayer(roster, { ...next, mergedInto: now.mergedInto });
      // An erasure elsewhere covers those who were taken in here.
      return next.profile ? changed : withErasure(changed, next);
    });
    return isCurrent;
  }
}

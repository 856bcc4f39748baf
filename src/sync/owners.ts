/**
 * The players who own their rows from this device. A change waits to be sent, as a win does.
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
  playerIdOf,
  type RenameReply,
  RenameReplySchema,
} from '../protocol/players.ts';
import { StandingReplySchema, type StandingRequest } from '../protocol/standing.ts';
import { isSamePlayer, type Player } from '../protocol/wins.ts';
import { type KeptKey, KeyStore } from '../storage/keys.ts';
import type { Signer } from '../storage/player.ts';
import { idOf, type Win } from '../storage/wins.ts';
import { type Answer, type Failure, failureOf, isPutOffForToday } from './api.ts';
import type { Connection } from './connect.ts';
import { namingAfter, withdraw } from './naming.ts';

/** Not the server's code: the tables show the old name until the operator has seen the new. */
export const NAME_HELD = 'held';

const REFUSALS = ['bad-name', 'bad-country', 'removed'];

/** More than the renames that another device could have on their way. */
const ERASURE_LEAD = 1_000_000;

/** Null for a player whom the server does not know. */
type Standing = RenameReply | null;

function playerIn({ name, country }: PublicPlayer): Player | null {
  return name && country ? { name, country } : null;
}

/** Whether a key's player stands just as the device last knew. */
export function isInStep(kept: KeptKey, standing: Standing = null): boolean {
  if (standing?.naming !== kept.naming) return false;
  const isHeld = kept.problem === NAME_HELD;
  return isSamePlayer(playerIn(standing), kept.player) && isHeld === !!standing.held;
}

export class Owners {
  private readonly store: KeyStore;

  constructor(private readonly needs: Connection) {
    this.store = new KeyStore(needs.database);
  }

  list(): Promise<KeptKey[]> {
    return this.store.list();
  }

  /** Creates or renames a key's player; with null, erases them. It rejects if storage fails. */
  async request(key: string, player: Player | null): Promise<string> {
    const id = await playerIdOf(key);
    const changed = (kept: KeptKey | null): KeptKey => ({
      key,
      id,
      player: player && { name: player.name, country: player.country },
      naming: namingAfter(kept?.naming ?? 0, player ? 1 : ERASURE_LEAD),
      isWaiting: true,
      mayBeBehind: kept !== null && player !== null,
      problem: null,
    });
    await this.store.change(key, (kept) => (kept && !kept.player ? kept : changed(kept)));
    return id;
  }

  async find(id: string): Promise<PublicPlayer | 'not-found' | Failure> {
    const answer = await this.needs.api.request('GET', `players/${id}`, PublicPlayerSchema);
    if (answer.kind === 'ok') return answer.body;
    return answer.kind === 'error' && answer.code === 'not-found' ? answer.code : failureOf(answer);
  }

  /** Keeps a key from another device, and renames nobody. It rejects if storage fails. */
  async recover(key: string): Promise<Signer | 'not-found' | Failure> {
    const answer = await this.ask(key);
    if (answer.kind !== 'ok') return failureOf(answer);
    let player = answer.body && playerIn(answer.body);
    if (!answer.body || !player) return 'not-found';
    const { id, naming, held } = answer.body;
    await this.store.change(key, (kept) => {
      const problem = held ? NAME_HELD : null;
      if (!kept || (!kept.isWaiting && kept.naming <= naming)) {
        return { key, id, player, naming, isWaiting: false, problem };
      }
      // A rename or an erasure here is later than what the server knows.
      player = kept.player;
      return { ...kept, isWaiting: true };
    });
    return player ? { ...player, key, id } : 'not-found';
  }

  /** Sends each change that waits, or only the one whose `turn` it is, and gives the answers. */
  async sendWaiting(turn?: number): Promise<Answer<unknown>[]> {
    const waiting = (await this.list()).filter(({ isWaiting }) => isWaiting);
    const due = waiting.filter((_, index) => turn === undefined || index === turn % waiting.length);
    return Promise.all(due.map((kept) => this.send(kept)));
  }

  /** Takes up a change that was made on another device. */
  async lookUp(key: string): Promise<void> {
    const asked = (await this.list()).find((each) => each.key === key);
    // A page may have closed between queueing a change and applying it here.
    if (asked?.isWaiting) return this.adopt(asked, asked);
    const answer = asked && (await this.ask(key));
    if (asked && answer?.kind === 'ok') await this.follow(asked, answer.body);
  }

  /** Whichever is behind follows the other: the device, or a server that has lost its last change. */
  async follow(asked: KeptKey, standing: Standing = null): Promise<void> {
    if (!standing || standing.naming < asked.naming) {
      await this.replace(asked, { ...asked, isWaiting: true });
    } else if (asked.player) {
      await this.takeUp(asked, standing);
    }
  }

  private async ask(key: string): Promise<Answer<Standing>> {
    const request: StandingRequest = { keys: [key] };
    const answer = await this.needs.api.request('POST', 'standing', StandingReplySchema, request);
    return answer.kind === 'ok' ? { kind: 'ok', body: answer.body.players[0] ?? null } : answer;
  }

  private send(kept: KeptKey): Promise<Answer<unknown>> {
    if (!kept.player) return this.erase(kept);
    return kept.mayBeBehind ? this.catchUpAndRename(kept) : this.rename(kept);
  }

  private async erase(sent: KeptKey): Promise<Answer<unknown>> {
    const request: EraseRequest = { key: sent.key, naming: sent.naming };
    const answer = await this.needs.api.request('POST', 'players/erase', EraseReplySchema, request);
    if (answer.kind !== 'ok' || answer.body.id !== sent.id) return answer;
    const { erased, naming } = answer.body;
    // The key is kept, so that the erasure can be repeated if the server loses it.
    if (erased) await this.replace(sent, { ...sent, naming, isWaiting: false });
    if (erased || naming <= sent.naming) return answer;
    const later = { ...sent, naming: namingAfter(naming, ERASURE_LEAD) };
    return (await this.replace(sent, later)) ? this.erase(later) : answer;
  }

  private async catchUpAndRename(kept: KeptKey): Promise<Answer<unknown>> {
    const answer = await this.ask(kept.key);
    if (answer.kind !== 'ok') return answer;
    const standing = answer.body;
    if (standing && !standing.name) {
      await this.takeUp(kept, standing);
      return answer;
    }
    const naming = Math.max(kept.naming, namingAfter(standing?.naming ?? 0));
    const next = { ...kept, naming, mayBeBehind: false };
    return (await this.replace(kept, next)) ? this.rename(next) : answer;
  }

  private async rename(sent: KeptKey): Promise<Answer<unknown>> {
    const { key, id, player, naming } = sent;
    const request: PlayerRequest = { key, naming, ...(player as Player) };
    const answer = await this.needs.api.request('POST', 'players', RenameReplySchema, request);
    if (answer.kind === 'ok' && answer.body.id === id) {
      await this.takeUp({ ...sent, problem: null }, answer.body);
    }
    if (answer.kind !== 'error') return answer;

    const refused = { ...sent, problem: answer.code };
    if (isPutOffForToday(answer)) await this.replace(sent, refused);
    if (!REFUSALS.includes(answer.code)) return answer;
    await this.replace(sent, { ...refused, isWaiting: false });
    const before = await this.ask(key);
    if (before.kind === 'ok' && before.body) await this.takeUp(refused, before.body);
    return answer;
  }

  /** A held name that is no longer there, with no later change, was turned down. */
  private takeUp(asked: KeptKey, standing: RenameReply): Promise<void> {
    const [player, { naming, held }] = [playerIn(standing), standing];
    let problem = naming > asked.naming || !player ? null : asked.problem;
    if (problem === NAME_HELD) problem = player?.name === asked.player?.name ? null : 'removed';
    if (held) problem ??= NAME_HELD;
    const { key, id } = asked;
    return this.adopt(asked, { key, id, player, naming, isWaiting: false, problem });
  }

  /** Tells whether it did: not if the player has made another change since, or storage fails. */
  private async replace(asked: KeptKey, next: KeptKey): Promise<boolean> {
    let isCurrent = false;
    const change = (kept: KeptKey | null): KeptKey | null => {
      isCurrent = kept?.naming === asked.naming && isSamePlayer(kept.player, asked.player);
      return isCurrent ? next : kept;
    };
    return this.store.change(asked.key, change).then(
      () => isCurrent,
      () => false,
    );
  }

  /** Changes a key, and puts the device's player and wins in step with it. */
  private async adopt(asked: KeptKey, next: KeptKey): Promise<void> {
    const { playerStore, winStore } = this.needs;
    const { key, id, player } = next;
    if (!(await this.replace(asked, next))) return;
    const signer = player && { ...player, key, id };
    await playerStore
      .change((now) => (now.id === id ? (signer ?? undefined) : null))
      .catch(() => {});
    const isBehind = (win: Win): boolean =>
      win.player?.id === id && !isSamePlayer(win.player, player);
    for (const each of (await winStore.list()).wins.filter(isBehind)) {
      await winStore.change(idOf(each), (win) => {
        if (!isBehind(win)) return win;
        return signer ? { ...win, player: signer } : withdraw(win);
      });
    }
  }
}

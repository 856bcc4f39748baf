import {
  EraseReplySchema,
  type EraseRequest,
  type PlayerReply,
  PlayerReplySchema,
  type PlayerRequest,
  playerIdOf,
  type RenameReply,
  RenameReplySchema,
} from '../protocol/players.ts';
import { isSamePlayer, type Player } from '../protocol/wins.ts';
import { type KeptKey, KeyStore } from '../storage/keys.ts';
import type { Signer } from '../storage/player.ts';
import { idOf, type Win } from '../storage/wins.ts';
import { type Answer, type Failure, failureOf } from './api.ts';
import type { Connection } from './connect.ts';
import { nextNaming, withdraw } from './naming.ts';

/** Not the server's code: the tables show the old name until the operator has seen the new. */
export const NAME_HELD = 'held';

const REFUSALS = ['bad-name', 'bad-country', 'removed'];

/** The players who own their rows from this device. A change waits to be sent, as a win does. */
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
    const named = player && { name: player.name, country: player.country };
    await this.store.change(key, (kept) => ({
      key,
      id,
      player: named,
      naming: nextNaming(kept?.naming),
      isWaiting: true,
      problem: null,
    }));
    return id;
  }

  async find(id: string): Promise<PlayerReply | 'not-found' | Failure> {
    const answer = await this.needs.api.request('GET', `players/${id}`, PlayerReplySchema);
    if (answer.kind === 'ok') return answer.body;
    return answer.kind === 'error' && answer.code === 'not-found' ? answer.code : failureOf(answer);
  }

  /** Keeps a key from another device, and renames nobody. It rejects if storage fails. */
  async recover(key: string): Promise<Signer | 'not-found' | Failure> {
    const found = await this.find(await playerIdOf(key));
    if (typeof found === 'string') return found;
    const { id, name, country } = found;
    let player = { name, country } as Player | null;
    await this.store.change(key, (kept) => {
      const naming = kept?.naming ?? 0;
      if (!kept?.isWaiting) return { key, id, player, naming, isWaiting: false, problem: null };
      // A rename or an erasure that waits here is later than what the server knows.
      player = kept.player;
      return kept;
    });
    return player ? { ...player, key, id } : 'not-found';
  }

  /** Sends each change that waits, or only the one whose `turn` it is, and gives the answers. */
  async sendWaiting(turn?: number): Promise<Answer<unknown>[]> {
    const waiting = (await this.list()).filter(({ isWaiting }) => isWaiting);
    const due = waiting.filter((_, index) => turn === undefined || index === turn % waiting.length);
    return Promise.all(due.map((kept) => this.send(kept)));
  }

  /**
   * Takes up a name that was changed on another device. With `mayBeErased`, which only a win's
   * reply can tell, a player whom the server does not know has taken their times off.
   */
  async lookUp(key: string, mayBeErased = false): Promise<void> {
    const asked = (await this.list()).find((each) => each.key === key);
    // A page may have closed between queueing a change and applying it here.
    if (asked?.isWaiting) return this.adopt(asked, asked.player);
    if (!asked?.player) return;
    const found = await this.find(asked.id);
    if (found === 'not-found')
      return mayBeErased ? this.adopt(asked, null) : this.askByWin(asked.id);
    if (typeof found === 'string') return;
    const { name, country, held } = found;
    if (asked.problem !== NAME_HELD) return this.adopt(asked, { name, country });
    const problem = name === asked.player.name ? null : 'removed';
    if (!held) await this.adopt({ ...asked, problem }, { name, country });
  }

  /** A server that has been rolled back knows no players either, so a win is sent again to tell. */
  private async askByWin(id: string): Promise<void> {
    const { winStore } = this.needs;
    const isRanked = ({ state, player }: Win): boolean => state === 'ranked' && player?.id === id;
    const win = (await winStore.list()).wins.find(isRanked);
    if (!win) return;
    await winStore.change(idOf(win), (now) => (isRanked(now) ? { ...now, state: 'waiting' } : now));
  }

  private async send(sent: KeptKey): Promise<Answer<unknown>> {
    const { key, id, player, naming } = sent;
    const { api } = this.needs;
    const answer = player
      ? await api.request('POST', 'players', RenameReplySchema, {
          key,
          ...player,
          naming,
        } satisfies PlayerRequest)
      : await api.request('POST', 'players/erase', EraseReplySchema, {
          key,
          naming,
        } satisfies EraseRequest);
    const problem =
      answer.kind === 'error' && player && REFUSALS.includes(answer.code) ? answer.code : null;
    if (!problem && (answer.kind !== 'ok' || answer.body.id !== id)) return answer;
    const note = answer.kind === 'ok' && (answer.body as RenameReply).held ? NAME_HELD : problem;
    const settle = (kept: KeptKey | null): KeptKey | null =>
      kept?.naming !== naming ? kept : player && { ...kept, isWaiting: false, problem: note };
    await this.store.change(key, settle).catch(() => {});
    const isEchoed = answer.kind === 'ok' && isSamePlayer(answer.body as PlayerReply, player);
    if (player && !isEchoed) await this.lookUp(key, answer.kind === 'ok');
    return answer;
  }

  /** Makes the device agree with the server, unless the player has changed their name since asking. */
  private async adopt(asked: KeptKey, player: Player | null): Promise<void> {
    const { playerStore, winStore } = this.needs;
    const { key, id } = asked;
    // Even if the key has this name already: a page may have closed before the rest followed it.
    let isCurrent = false;
    const decided = asked.isWaiting ? {} : { problem: asked.problem };
    const adopt = (kept: KeptKey | null): KeptKey | null => {
      isCurrent = kept?.naming === asked.naming;
      return kept && isCurrent ? { ...kept, player, ...decided } : kept;
    };
    await this.store.change(key, adopt).catch(() => {});
    if (!isCurrent) return;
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

// Whom a household has asked each win to stand under, and each key to be called. A wish that is
// cut short may or may not count, so each has a set of right answers; one that ends narrows it.
import { fold, isAcceptable, label } from './names.ts';

/** A win's owner is one of these two, a plain name's label, or a key. */
export const NOBODY = 'nobody';
export const WITHDRAWN = 'withdrawn';
/** A key's name is one of these two, or a label. */
export const ERASED = 'erased';
export const UNKNOWN = 'unknown';

const ownerOf = (signer) => (signer ? (signer.key ?? label(signer)) : NOBODY);

/** A name that the server will not take falls off its wins. */
const outcomesOf = (signer) => [ownerOf(signer), ...(isAcceptable(signer) ? [] : [NOBODY])];

const isOf = (owner, signer) => Boolean(signer) && fold(owner) === fold(ownerOf(signer));

export class Wishes {
  /** By key. */
  keys = new Map();
  #wins = [];
  /** The device of each key's name that the server has yet to get. */
  #unsent = new Map();
  /** The wish under way, since a player fills in one form at a time. */
  #open = null;

  get isTakingOff() {
    return this.#open?.job === 'takeOff';
  }

  get tab() {
    return this.#open?.tab;
  }

  won(entry) {
    entry.owners = new Set(outcomesOf(entry.win.player));
    this.#wins.push(entry);
    // The wish under way may or may not find this win.
    this.#allow();
  }

  /** `former` is whose wins are to follow, and `chosen` a win that is to follow whoever's it is. */
  begin(tab, { job, former, player, chosen, freshKey }) {
    const saved = this.#wins.filter((entry) => entry.isSaved && entry.tab.device === tab.device);
    this.#open = { tab, job, former, player, chosen, saved, before: new Map(), isKept: true };
    const elsewhere = [...this.#unsent].filter(([, device]) => device !== tab.device);
    this.#open.waitingElsewhere = new Map(elsewhere);
    if (freshKey) this.keys.set(freshKey, { names: new Set([UNKNOWN]), ever: [label(player)] });
    if (job === 'takeOff') {
      this.#open.outcomes = [WITHDRAWN];
      this.#allow();
      if (former.key) this.#allowName(former.key, ERASED);
    } else if (player) {
      for (const key of this.#keysMeant(former, player)) this.#allowName(key, label(player));
    }
  }

  /** The app has settled on a signer, whose key only it knows. Gives a breach if that is wrong. */
  signed(signer) {
    const wish = this.#open;
    if (wish.job === 'recover') wish.former = { name: signer.name, country: signer.country };
    // Giving another owner's name hands the device back to them, and no win follows.
    const isOtherOwner = wish.job === 'name' && signer.key && signer.key !== wish.former?.key;
    if (isOtherOwner && wish.former && fold(wish.former.name) !== fold(signer.name))
      wish.former = null;
    // A tab may still show a player whom another has erased.
    const mayBeErased = this.keys.get(wish.former?.key)?.ever.includes(ERASED);
    if (wish.job === 'name' && mayBeErased && signer.key !== wish.former.key) wish.former = null;
    Object.assign(wish, { signer, outcomes: outcomesOf(signer) });
    this.#allow();
    const { player, former } = wish;
    if (!player) return null;
    const mayBePlain = !former?.key && wish.job !== 'ownRows';
    const isRightKey = signer.key
      ? this.#keysMeant(former, player).includes(signer.key)
      : mayBePlain;
    return isRightKey && label(signer) === label(player) ? null : `${label(player)} is misread`;
  }

  /** The server has answered a rename. */
  renamed(request) {
    this.#unsent.delete(`${request.key} ${label(request)}`);
  }

  diskIsFull() {
    if (this.#open) this.#open.isKept = false;
    this.#allow();
  }

  abandon() {
    this.#open = null;
  }

  /** The wish has run to its end. */
  end() {
    const { job, former, player, signer, saved, before, outcomes, isKept } = this.#open;
    if (isKept && outcomes) {
      for (const entry of saved) {
        // Another tab may hold a change in memory, which only a change on disk overrules.
        const changes = (owner) => this.#covers(entry, owner) && owner !== outcomes[0];
        if (before.get(entry).every(changes)) entry.owners = new Set(outcomes);
      }
      const isRenamed = job === 'name' && former?.key && label(former) !== label(player);
      if (isRenamed || job === 'ownRows') this.#settleName(signer.key, label(player));
      if (job === 'takeOff' && former.key) this.#settleName(former.key, ERASED);
    }
    this.abandon();
  }

  #covers(entry, owner) {
    const { job, former, chosen } = this.#open;
    return isOf(owner, former) || entry === chosen || (owner === NOBODY && job !== 'takeOff');
  }

  #allow() {
    const { tab, outcomes, before, isKept } = this.#open ?? {};
    if (!outcomes) return;
    for (const entry of this.#wins.filter((each) => each.tab.device === tab.device)) {
      if (!before.has(entry)) before.set(entry, [...entry.owners]);
      if (!before.get(entry).some((owner) => this.#covers(entry, owner))) continue;
      for (const owner of outcomes) entry.owners.add(owner);
      entry.metFullDisk ||= !isKept;
    }
  }

  /** The present key and, unless that has this name already, any that has gone by it. */
  #keysMeant(former, { name }) {
    if (former?.key && fold(former.name) === fold(name)) return [former.key];
    const hasName = (key) => this.keys.get(key).ever.map(fold).includes(fold(name));
    return [...this.keys.keys()].filter((key) => key === former?.key || hasName(key));
  }

  #allowName(key, name) {
    const wished = this.keys.get(key);
    wished.names.add(name);
    this.#unsent.set(`${key} ${name}`, this.#open.tab.device);
    wished.ever.push(name);
  }

  #settleName(key, name) {
    const wished = this.keys.get(key);
    wished.isGone ||= name === ERASED;
    // No rename undoes an erasure, and one that still waits on another device will come later.
    const mayStand = (each) => each === ERASED || this.#open.waitingElsewhere.has(`${key} ${each}`);
    const others = [...wished.names].filter(mayStand);
    wished.names = new Set(wished.isGone ? [ERASED] : [name, ...others]);
  }
}

// Whom a household has asked each win to stand under, and each key to be called. A wish counts from
// the moment that a disk takes it. Where it races with something else, there are several right answers.
import { fold, isAcceptable, label } from './names.ts';

/** A win's owner is one of these two, or a key. */
const NOBODY = 'nobody';
export const TAKEN_OFF = 'taken off';
/** A key's name is one of these two, or a label. */
export const ERASED = 'erased';
export const UNKNOWN = 'unknown';

class Device {
  playing = null;
  /** Each key that the device keeps, and the key that it now stands for. */
  hosts = new Map();
  wins = [];
  /** The names that its disk refused, and that a living tab holds in memory. */
  held = new Set();
  /** Its players, as last written. */
  onDisk = [];

  keysOf(host) {
    return [...this.hosts.keys()].filter((key) => this.hosts.get(key) === host);
  }

  move(from, to) {
    for (const entry of this.wins) if (entry.owners.delete(from)) allow(entry, to);
  }
}

function allow(entry, owner) {
  entry.owners.add(owner);
  entry.past.add(owner);
}

export class Wishes {
  /** By key: its right `names`, those that may come `late`, and all whom it was ever merged `into`. */
  keys = new Map();
  devices = { laptop: new Device(), phone: new Device() };
  /** The wish under way, since a player fills in one form at a time. */
  open = null;
  #all = [];

  constructor(count) {
    this.count = count;
  }

  won(entry) {
    const device = this.devices[entry.tab.device];
    Object.assign(entry, { owners: new Set(), past: new Set(), isAnyones: device.held.size > 0 });
    allow(entry, device.playing ?? NOBODY);
    device.wins.push(entry);
  }

  /** Gives the wish's number. */
  begin(tab, asked) {
    const device = this.devices[tab.device];
    const saved = device.wins.filter(({ isSaved }) => isSaved);
    this.open = { ...asked, tab, device, saved };
    const { job, freshKey, chosen } = asked;
    if (freshKey) {
      this.keys.set(freshKey, { names: new Set([UNKNOWN]), ever: [UNKNOWN], late: [], into: [] });
    }
    if (chosen && device.held.size > 0) chosen.isAnyones = true;
    if (job === 'takeOver' && device.playing) this.#choose(this.open, device.playing);
    return this.#all.push(this.open) - 1;
  }

  /** The server has said whose a key is, which may be the answer to a recovery code. */
  lookedUp(key, standing) {
    if (this.open?.key === key && standing?.name) this.open.standing = standing;
  }

  diskIsFull() {
    if (!this.open) return;
    this.open.metFullDisk = true;
    // One tab's memory may now have it under another player than the disk does.
    if (this.open.chosen) this.open.chosen.isContested = true;
  }

  /** The disk has refused a wish. A name then holds in its tab alone, which may act on it and die. */
  refused(number) {
    const wish = this.#all[number];
    if (wish.job !== 'name' || wish.isHeld) return;
    this.count('names held in memory');
    wish.isHeld = true;
    wish.device.held.add(wish);
    for (const entry of wish.device.wins) {
      entry.isAnyones ||= !entry.signedTo || entry === wish.chosen;
    }
    const name = label(wish.player);
    for (const [key, wished] of this.keys) {
      const isMeant = [wish.freshKey, wish.present, wish.device.hosts.get(wish.present)].includes(
        key,
      );
      if (isMeant || wished.ever.map(fold).includes(fold(name))) wished.late.push(name);
    }
  }

  /** The disk has taken a wish. `known` is what the device then knew of its players' names. */
  granted(number, known) {
    const wish = this.#all[number];
    const { device, saved } = wish;
    device.held.delete(wish);
    const shown = (key) => known.find((player) => player.key === key);
    const mayBeNext = device.wins.filter(
      (entry) => !entry.signedTo && (wish.metFullDisk || !saved.includes(entry)),
    );
    if (wish.job === 'name') this.#name(wish, shown);
    if (wish.job === 'recover') this.#recover(wish, shown);
    if (wish.job === 'takeOff') this.#takeOff(wish);
    // A win that is made as the player changes may be either's.
    for (const entry of mayBeNext) allow(entry, NOBODY);
    if (device.playing) device.move(NOBODY, device.playing);
  }

  killed(tab) {
    const { held } = this.devices[tab.device];
    for (const wish of held) if (wish.tab === tab) held.delete(wish);
    if (this.open?.tab === tab) this.open = null;
  }

  /** The wish has run to its end. */
  end() {
    const { chosen, taker, saved } = this.open;
    this.open = null;
    if (!taker || !saved.includes(chosen) || chosen.isContested) return;
    if (this.mayBeErased(taker)) return;
    this.count('wins put under the present player');
    chosen.owners = new Set([taker]);
  }

  /** An erasure reaches those who were merged, on any device, into the erased player. */
  mayBeErased(key, seen = []) {
    const { isErased, into } = this.keys.get(key);
    const others = into.filter((host) => !seen.includes(host));
    return isErased || others.some((host) => this.mayBeErased(host, [...seen, key]));
  }

  #choose(wish, key) {
    wish.taker = key;
    allow(wish.chosen, key);
  }

  #namesakes(device, shown, name) {
    const hosts = [...device.hosts.keys()].filter((key) => device.hosts.get(key) === key);
    return hosts.filter(
      (key) => shown(key).profile && fold(shown(key).profile.name) === fold(name),
    );
  }

  #name(wish, shown) {
    const { device, player, isSomeoneElse, freshKey, chosen } = wish;
    const host = device.hosts.get(wish.present);
    const present = shown(host)?.profile ? host : null;
    const namesakes = this.#namesakes(device, shown, player.name);
    const returning = namesakes.includes(present) ? present : namesakes[0];
    const key = returning ?? (present && !isSomeoneElse ? present : freshKey);
    if (key === freshKey) this.count(present ? 'someone else playing' : 'first names');
    else this.count(key === present ? 'renames' : 'returns to a kept name');
    device.hosts.set(key, key);
    device.playing = key;
    if (chosen) this.#choose(wish, key);
    if (label(shown(key)?.profile) !== label(player)) this.#rename(wish, key, shown(key));
  }

  #rename({ device, player, isHeld }, key, former) {
    const wished = this.keys.get(key);
    if (!isAcceptable(player)) {
      this.count('names refused');
      wished.wasRefused = true;
      // The name from before stands: whichever of those on their way gets there.
      if (former?.isWaiting) wished.late.push(...wished.ever);
      return;
    }
    wished.ever.push(label(player));
    // Of two devices' renames, the later to arrive stands.
    const waiting = Object.values(this.devices)
      .flatMap((other) => (other === device ? [] : other.onDisk))
      .filter((other) => other.key === key && other.isWaiting)
      .map(({ profile }) => label(profile));
    wished.names = new Set([label(player), ...waiting, ...(isHeld ? wished.names : [])]);
  }

  #recover({ device, key, isSomeoneElse, standing }, shown) {
    const own = shown(key);
    if (own && !own.profile) return;
    const present = shown(device.playing)?.profile ? device.playing : null;
    const isApart = isSomeoneElse || (own && device.hosts.get(key) !== present);
    const goesBy = own && (own.isWaiting || own.naming > standing.naming) ? own.profile : standing;
    const joining = isApart ? [] : [present, ...this.#namesakes(device, shown, goesBy.name)];
    const merged = joining.filter((from) => from && from !== key);
    this.count(
      merged.length > 0 ? 'recovery codes with a merge' : 'recovery codes without a merge',
    );
    // A win that has yet to follow an earlier merge stays, now that its player is apart again.
    for (const entry of device.wins) {
      if (entry.past.has(key) && [key, undefined].includes(entry.signedTo)) allow(entry, key);
    }
    device.hosts.set(key, key);
    for (const from of merged) {
      for (const each of device.keysOf(from)) {
        device.hosts.set(each, key);
        this.keys.get(each).into.push(key);
      }
      device.move(from, key);
    }
    device.playing = key;
  }

  #takeOff({ device, key }) {
    const host = device.hosts.get(key);
    if (!host) return;
    const keys = device.keysOf(host);
    this.count(keys.length > 1 ? 'erasures after a merge' : 'erasures');
    for (const each of keys) this.keys.get(each).isErased = true;
    device.move(host, TAKEN_OFF);
    if (device.playing === host) device.playing = null;
  }
}

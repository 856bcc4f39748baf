// The rules of docs/api.md over plain objects, sharing nothing with the Worker's queries.

const DAY_MS = 86_400_000;

const fold = (name) => name.toLowerCase();
const isCurrent = (naming, stored) => naming === undefined || naming >= stored.naming;
const NOBODY = { id: undefined, name: undefined, country: undefined };

/** The one name that is doubted. */
export const RUDE = 'Rude';

export class Model {
  wins = new Map();
  players = new Map();
  /** Folded names, and players' ids. */
  bans = new Set();

  constructor(holds) {
    this.holds = holds;
  }

  /** `player` has an `id` where the request has a key. */
  send(deal, { player, withdraw, naming }, holds = this.holds) {
    const known = this.players.get(player?.id);
    const { id, name, country } = (known ? known.name && known : player) || NOBODY;
    if (this.bans.has(player?.id) || (name && this.bans.has(fold(name)))) return;
    if (!this.wins.has(deal.winId)) {
      this.wins.set(deal.winId, { ...deal, naming: 0, takenBy: new Set() });
    }

    const win = this.wins.get(deal.winId);
    if (!(withdraw || (player && win.takenBy.size === 0)) || !isCurrent(naming, win)) return;
    const present = win.held ?? win;
    const isSame = present.name === name && present.country === country;
    if (isSame && !id && naming === win.naming) return;
    if (isSame && id === present.id && (naming ?? win.naming) === win.naming) return;

    const isNameDoubted =
      name === win.name
        ? win.isNameDoubted
        : (known ? known.isDoubted : name === RUDE) && !this.isApproved(id, name);
    const isHeld = win.name ? isNameDoubted && name !== win.name : isNameDoubted || win.isFast;
    const named = { id, name, country, isNameDoubted };
    Object.assign(win, holds && name && isHeld ? { held: named } : { ...named, held: undefined });
    win.naming = naming ?? win.naming;
    if (id && !known) this.players.set(id, { ...named, isDoubted: isNameDoubted, naming: 0 });
  }

  isApproved(id, name) {
    return [...this.wins.values()].some(
      (win) =>
        win.isApproved &&
        win.takenBy.size === 0 &&
        !win.isNameDoubted &&
        win.id === id &&
        win.name === name,
    );
  }

  /** The first release knows no keys or arrivals, and leaves a win alone if its name is the same. */
  sendToFirstRelease(deal, { player, naming }) {
    const win = this.wins.get(deal.winId);
    if (win && win.name === player?.name && win.country === player?.country) {
      if (naming === undefined) return;
    }
    const plain = player && { name: player.name, country: player.country };
    this.send({ ...deal, arrivedAt: deal.wonAt }, { player: plain, naming }, false);
  }

  /** With no name, an erasure. */
  setPlayer({ id, name, country }, naming) {
    if (name && (this.bans.has(fold(name)) || this.bans.has(id))) return;
    const player = this.players.get(id) ?? { id, naming: 0 };
    this.players.set(id, player);
    if (!isCurrent(naming, player)) return;
    Object.assign(player, { naming: naming ?? player.naming, held: undefined });
    const isNew = name !== player.name;
    const isDoubted = isNew ? name === RUDE && !this.isApproved(id, name) : player.isDoubted;
    if (this.holds && player.name && isNew && isDoubted) player.held = { name, country };
    else Object.assign(player, { name, country, isDoubted });

    for (const win of this.wins.values()) {
      for (const named of [win, win.held].filter((each) => each?.id === id)) {
        if (named.name !== player.name) named.isNameDoubted = player.isDoubted;
        Object.assign(named, name ? { name: player.name, country: player.country } : NOBODY);
      }
      if (win.held && !win.held.name) win.held = undefined;
      const isCleared = win.held?.id === id && !win.held.isNameDoubted && (win.name || !win.isFast);
      if (isCleared) Object.assign(win, win.held, { held: undefined });
    }
  }

  approve(winId) {
    const win = this.wins.get(winId);
    if (!win || win.takenBy.size > 0) return;
    const isBanned = ({ id, name }) => this.bans.has(fold(name)) || this.bans.has(id);
    if (win.held && isBanned(win.held)) win.held = undefined;
    const players = [win.id, win.held?.id].flatMap((id) => this.players.get(id) ?? []);
    Object.assign(win, win.held, { held: undefined });
    Object.assign(win, { isApproved: true, isFast: false, isNameDoubted: false });
    for (const player of players) {
      const { id, held } = player;
      const isRenamed = held && !isBanned({ ...held, id });
      Object.assign(player, isRenamed && held, { held: undefined, isDoubted: false });
      const named = { name: player.name, country: player.country };
      for (const each of this.wins.values()) {
        if (each.id === id) Object.assign(each, named, { isNameDoubted: false });
        if (each.held?.id === id) Object.assign(each.held, named);
      }
    }
  }

  remove(winId) {
    this.wins.get(winId)?.takenBy.add('removal');
  }

  /** A ban that stands takes over a win that nothing else keeps off. */
  restore(winId) {
    const win = this.wins.get(winId);
    if (!win?.takenBy.delete('removal') || win.takenBy.size > 0) return;
    const ban = [...this.bans].sort().find((each) => covers(each, win));
    if (ban) win.takenBy.add(ban);
  }

  /** `ban` is a folded name or a player's id. */
  ban(ban) {
    this.bans.add(ban);
    for (const win of this.wins.values()) if (covers(ban, win)) win.takenBy.add(ban);
  }

  unban(ban) {
    this.bans.delete(ban);
    for (const win of this.wins.values()) win.takenBy.delete(ban);
  }

  /** It leaves a win alone that is off already. */
  removeInFirstRelease(winId) {
    if (this.wins.get(winId)?.takenBy.size === 0) this.remove(winId);
  }

  banInFirstRelease(ban) {
    this.bans.add(ban);
    for (const win of this.wins.values()) {
      if (!win.id && covers(ban, win)) this.removeInFirstRelease(win.winId);
    }
  }
}

function covers(ban, win) {
  const { id, name } = win.name ? win : (win.held ?? NOBODY);
  return ban === id || (name && ban === fold(name));
}

function isInPeriod(win, period) {
  if (period.kind === 'day' || win.period.kind === 'day') return win.period === period;
  if (period.kind === 'all-time') return true;
  const isInWeek = win.wonAt >= period.startsAt && win.wonAt < period.endsAt;
  return isInWeek && win.arrivedAt <= period.endsAt + 7 * DAY_MS;
}

/** Filters, orders, and keeps each owner's first. */
export function entriesOf(wins, { game, period, region, serverOnly }, friends) {
  const sorted = wins
    .filter((win) => win.game === game && win.name && !win.takenBy.size && isInPeriod(win, period))
    .filter((win) => !region || win.country === region)
    .filter((win) => !serverOnly || win.timing === 'server')
    .filter((win) => !friends || friends.includes(win.id))
    .sort((a, b) => a.timeMs - b.timeMs || a.wonAt - b.wonAt || (a.winId < b.winId ? -1 : 1));
  const ownerOf = (win) => win.id ?? `name ${fold(win.name)}`;
  return sorted
    .filter((win) => win === sorted.find((other) => ownerOf(other) === ownerOf(win)))
    .map(({ id, name, country, winId }, index) => ({ rank: index + 1, id, name, country, winId }));
}

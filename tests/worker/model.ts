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
  send(deal, { player, withdraw, naming }) {
    const known = this.players.get(player?.id);
    const { id, name, country } = (known ? known.name && known : player) || NOBODY;
    if (this.bans.has(player?.id) || (name && this.bans.has(fold(name)))) return;
    if (!this.wins.has(deal.winId)) {
      this.wins.set(deal.winId, { ...deal, naming: 0, takenBy: new Set() });
    }

    const win = this.wins.get(deal.winId);
    if (!(withdraw || player) || !isCurrent(naming, win)) return;
    const present = win.held ?? win;
    const isSame = present.name === name && present.country === country;
    if (isSame && !id && naming === win.naming) return;
    if (isSame && id === present.id && (naming ?? win.naming) === win.naming) return;

    const isNameDoubted =
      name === win.name
        ? win.isNameDoubted
        : known
          ? known.isDoubted
          : name === RUDE && (!!id || !this.isApproved(name));
    const isHeld = win.name ? isNameDoubted && name !== win.name : isNameDoubted || win.isFast;
    const named = { id, name, country, isNameDoubted };
    Object.assign(
      win,
      this.holds && name && isHeld
        ? { held: { ...named, isForPlay: !win.name && win.isFast } }
        : { ...named, held: undefined },
    );
    win.naming = naming ?? win.naming;
    if (known)
      for (const each of [win, win.held])
        if (id && each?.id === id) each.isNameDoubted = known.isDoubted;
    if (id && !known) this.players.set(id, { ...named, isDoubted: isNameDoubted, naming: 0 });
  }

  isApproved(name) {
    return [...this.wins.values()].some(
      (win) =>
        win.isApproved &&
        win.takenBy.size === 0 &&
        !win.isNameDoubted &&
        !win.id &&
        win.name === name,
    );
  }

  /** With no name, an erasure. */
  setPlayer({ id, name, country }, naming) {
    if (name && (this.bans.has(fold(name)) || this.bans.has(id))) return;
    const known = this.players.get(id);
    const player = known ?? { id, naming: 0 };
    this.players.set(id, player);
    if (!isCurrent(naming, player) || (known && !known.name && naming === known.naming)) return;
    Object.assign(player, { naming: naming ?? player.naming, held: undefined });
    const isNew = name !== player.name;
    const isDoubted = isNew ? name === RUDE : player.isDoubted;
    if (this.holds && player.name && isNew && isDoubted) player.held = { name, country };
    else Object.assign(player, { name, country, isDoubted });

    for (const win of this.wins.values()) {
      for (const named of [win, win.held].filter((each) => each?.id === id)) {
        if (named.name !== player.name) named.isNameDoubted = player.isDoubted;
        Object.assign(named, name ? { name: player.name, country: player.country } : NOBODY);
      }
      if (win.held && !win.held.name) win.held = undefined;
      release(win, id);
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
        if (each.held?.id === id) Object.assign(each.held, named, { isNameDoubted: false });
        release(each, id);
      }
    }
  }

  remove(winId) {
    this.wins.get(winId)?.takenBy.add('removal');
  }

  /** The bans that stand take it over. */
  restore(winId) {
    const win = this.wins.get(winId);
    if (!win || win.takenBy.size === 0) return;
    win.takenBy.delete('removal');
    for (const ban of this.bans) if (covers(ban, win)) win.takenBy.add(ban);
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
}

/** Lets in a player's win that was held for nothing but their name. */
function release(win, id) {
  const isCleared = win.held?.id === id && !win.held.isNameDoubted && !win.held.isForPlay;
  if (isCleared) Object.assign(win, win.held, { held: undefined });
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

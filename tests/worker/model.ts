// The rules of docs/api.md over plain objects, sharing nothing with the Worker's queries.

const DAY_MS = 86_400_000;

const fold = (name) => name.toLowerCase();
const isCurrent = (naming, stored) => naming === undefined || naming >= stored.naming;
const NOBODY = { id: undefined, name: undefined, country: undefined };

export class Model {
  wins = new Map();
  players = new Map();
  bans = new Set();

  /** `player` has an `id` where the request has a key. */
  send(deal, { player, withdraw, naming }) {
    const known = this.players.get(player?.id);
    const { id, name, country } = (known ? known.name && known : player) || NOBODY;
    if (name && this.bans.has(fold(name))) return;
    if (!this.wins.has(deal.winId)) this.wins.set(deal.winId, { ...deal, naming: 0 });

    const win = this.wins.get(deal.winId);
    if (!(player || withdraw) || win.removed || !isCurrent(naming, win)) return;
    const isSame = win.name === name && win.country === country;
    if (isSame && !id && naming === win.naming) return;
    Object.assign(win, { id, name, country, naming: naming ?? win.naming });
    if (id && !known) this.players.set(id, { id, name, country, naming: 0 });
  }

  /** The first release knows no keys or arrivals, and leaves a win alone if its name is the same. */
  sendToFirstRelease(deal, { player, naming }) {
    const win = this.wins.get(deal.winId);
    if (win && win.name === player?.name && win.country === player?.country) {
      if (naming === undefined) return;
    }
    const plain = player && { name: player.name, country: player.country };
    this.send({ ...deal, arrivedAt: deal.wonAt }, { player: plain, naming });
  }

  /** With no name, an erasure. */
  setPlayer({ id, name, country }, naming) {
    const known = this.players.get(id) ?? { naming: 0 };
    if (!isCurrent(naming, known) || (name && this.bans.has(fold(name)))) return;
    this.players.set(id, { id, name, country, naming: naming ?? known.naming });
    for (const win of this.wins.values()) {
      if (win.id === id) Object.assign(win, name ? { name, country } : NOBODY);
    }
  }

  remove(winId) {
    const win = this.wins.get(winId);
    if (win) win.removed = true;
  }

  ban(name, { reachesPlayers }) {
    this.bans.add(fold(name));
    for (const win of this.wins.values()) {
      const isReached = win.name && (reachesPlayers || !win.id);
      if (isReached && fold(win.name) === fold(name)) win.removed = true;
    }
  }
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
    .filter((win) => win.game === game && win.name && !win.removed && isInPeriod(win, period))
    .filter((win) => !region || win.country === region)
    .filter((win) => !serverOnly || win.timing === 'server')
    .filter((win) => !friends || friends.includes(win.id))
    .sort((a, b) => a.timeMs - b.timeMs || a.wonAt - b.wonAt || (a.winId < b.winId ? -1 : 1));
  const ownerOf = (win) => win.id ?? `name ${fold(win.name)}`;
  return sorted
    .filter((win) => win === sorted.find((other) => ownerOf(other) === ownerOf(win)))
    .map(({ id, name, country, winId }, index) => ({ rank: index + 1, id, name, country, winId }));
}

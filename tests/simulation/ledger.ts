// What one household won and was told, kept apart from the code under test.

export class Ledger {
  /** By the deal's number, which a household uses once. */
  wins = new Map();
  breaches = [];
  /** The keys that the server has taken, whose codes are worth entering. */
  keysInUse = new Set();
  #heard = new Set();

  constructor(wishes) {
    this.wishes = wishes;
  }

  won({ win, winId, issuedAt }, lie, tab) {
    const entry = { win, winId, issuedAt, lie, tab, isSaved: false, seenUnder: [] };
    this.wins.set(win.deal, entry);
    this.wishes.won(entry);
  }

  /** The Worker has answered a request, whether or not anyone will hear. */
  passed({ path, body }, reply) {
    const sent = JSON.parse(body ?? '{}');
    const key = sent.key ?? sent.player?.key;
    if (key && reply.status === 200) this.keysInUse.add(key);
    const open = path + JSON.stringify(reply);
    if ([...this.wishes.keys.keys()].some((each) => open.includes(each))) {
      this.breaches.push(`a key is in the address or the reply of ${path}`);
    }
  }

  /** A whole reply from our own server has reached a tab. */
  heard(request, reply) {
    const { deal, keys, wins } = JSON.parse(request.body ?? '{}');
    const { error, player, players } = JSON.parse(reply.text);
    if (players && !wins) this.wishes.lookedUp(keys[0], players[0]);
    this.#heard.add(`${deal} ${error ? error.code : `under ${player?.id}`}`);
  }

  /** Checks each roster as it goes to the disk. */
  remembered(tab, { players }) {
    const device = this.wishes.devices[tab.device];
    const isKept = ({ key }) => players.some((player) => player.key === key);
    if (!device.onDisk.every(isKept)) this.breaches.push(`the ${tab.device} forgot a key`);
    device.onDisk = players;
  }

  /** Checks each win as it goes to the disk. */
  written({ deal, delivery: { owner, status, reply } }) {
    const entry = this.wins.get(deal);
    entry.isSaved = true;
    entry.signedTo = owner.key;
    if (reply?.player) entry.seenUnder.push(reply.player.id);
    const grounds = status.kind === 'accepted' ? `under ${reply?.player?.id}` : status.problem;
    if (status.kind !== 'waiting' && !this.#heard.has(`${deal} ${grounds}`)) {
      this.breaches.push(`${entry.winId} left the queue as ${status.kind}, unacknowledged`);
    }
  }
}

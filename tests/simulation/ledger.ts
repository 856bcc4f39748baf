// What one household won and was told, kept apart from the code under test.
import { isAcceptable, label } from './names.ts';

/** An owner's name may change without their wins being sent again. */
const rowOf = (player) => player?.id ?? label(player);

export class Ledger {
  /** By the deal's number, which a household uses once. */
  wins = new Map();
  breaches = [];
  /** The keys that the server has taken, whose codes are worth entering. */
  keysInUse = new Set();
  #heard = new Set();
  /** By device. */
  #players = new Map();

  constructor(wishes) {
    this.wishes = wishes;
  }

  won({ win, winId, issuedAt }, lie, tab) {
    const entry = { win, winId, issuedAt, lie, tab, isSaved: false };
    this.wins.set(win.deal, entry);
    this.wishes.won(entry);
  }

  signed(signer) {
    const breach = this.wishes.signed(signer);
    if (breach) this.breaches.push(breach);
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
    const { deal } = JSON.parse(request.body ?? '{}');
    const { error, player } = JSON.parse(reply.text);
    for (const fact of error ? [error.code] : ['stored', rowOf(player)]) {
      this.#heard.add(`${deal} ${fact}`);
    }
  }

  remembered({ device }, player) {
    const former = this.#players.get(device);
    const mayGo = !former || former.key || !isAcceptable(former) || this.wishes.isTakingOff;
    if (!player && !mayGo)
      this.breaches.push(`${label(former)} was forgotten, though never refused`);
    this.#players.set(device, player);
  }

  /** Checks each record as it goes to the disk. */
  written({ store, deal, state, player, problem }) {
    const entry = this.wins.get(deal);
    const { winId, win } = entry;
    entry.isSaved = true;
    if (store !== (win.daily ? 'dailyWins' : 'wins')) this.breaches.push(`${winId} is in ${store}`);
    const grounds = { ranked: rowOf(player), 'needs-name': 'stored', refused: problem }[state];
    if (state !== 'waiting' && !this.#heard.has(`${deal} ${grounds}`)) {
      this.breaches.push(`${winId} left the queue as ${state}, unacknowledged`);
    }
    if (state === 'needs-name' && ![null, 'bad-name', 'bad-country'].includes(problem)) {
      this.breaches.push(`${winId} is stored, but still shows ${problem}`);
    }
  }
}

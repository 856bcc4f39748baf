// What one device's player did and was told, kept apart from the code under test.
import { isAcceptable } from './claims.ts';

export const NOBODY = 'nobody';

export const label = (player) => (player ? `${player.name}/${player.country}` : NOBODY);

export class Ledger {
  /** By seed. `names` holds every player that the win may rightly end under. */
  wins = new Map();
  breaches = [];
  #heard = new Set();
  #player = null;

  won({ win, issuedAt }, lie, tab) {
    const { player } = win;
    const names = new Set([player && isAcceptable(player) ? label(player) : NOBODY]);
    this.wins.set(win.seed, { win, issuedAt, lie, tab, names, isSaved: false, isBlank: !player });
  }

  /** Gives the function to call if the naming runs to its end with storage working. */
  naming(player, seed) {
    const name = isAcceptable(player) ? label(player) : NOBODY;
    const certain = [];
    for (const entry of this.wins.values()) {
      const isChosen = entry.win.seed === seed;
      if (!isChosen && !entry.names.has(NOBODY)) continue;
      if (entry.isSaved && (isChosen || entry.isBlank) && name !== NOBODY) certain.push(entry);
      entry.names.add(name);
      entry.isBlank = false;
    }
    return () => {
      for (const entry of certain) entry.names = new Set([name]);
    };
  }

  /** A whole reply from our own server has reached a tab. */
  heard(request, reply) {
    const body = JSON.parse(reply.text);
    if (body.seed) this.#heard.add(`${body.seed} ${label(body.player)}`).add(`${body.seed} stored`);
    if (!body.error || !request.body) return;
    const { game, deal } = JSON.parse(request.body);
    const { win } = [...this.wins.values()].find(
      ({ win }) => win.deal === deal && win.game === game,
    );
    this.#heard.add(`${win.seed} ${body.error.code}`);
  }

  remembered(player) {
    if (!player && this.#player && isAcceptable(this.#player)) {
      this.breaches.push(`${label(this.#player)} was forgotten, though never refused`);
    }
    this.#player = player;
  }

  /** Checks each record as it goes to the disk. */
  written({ seed, state, player, problem }) {
    this.wins.get(seed).isSaved = true;
    const grounds = { ranked: label(player), 'needs-name': 'stored', refused: problem }[state];
    if (state !== 'waiting' && !this.#heard.has(`${seed} ${grounds}`)) {
      this.breaches.push(`${seed} left the queue as ${state}, unacknowledged`);
    }
    if (state === 'needs-name' && ![null, 'bad-name', 'bad-country'].includes(problem)) {
      this.breaches.push(`${seed} is stored, but still shows ${problem}`);
    }
  }
}

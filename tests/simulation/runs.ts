// A household's runs of challenges, and what must have become of each once it has landed.
import { playerIdOf } from '../../src/protocol/players.ts';
import { DAY_MS } from './calendar.ts';
import { findDeal } from './claims.ts';

const TAKES_RUNS_MS = 14 * DAY_MS;
const TIME_MS = 120_000;

/** What each kind of run does to a winning line. */
const KINDS = {
  won: (words) => words,
  'given up': (words) => words.slice(0, 3),
  'given up unplayed': () => [],
  false: (words) => words.with(0, 'u'),
};
const KIND_POOL = ['won', 'won', ...Object.keys(KINDS)];

export class Runs {
  /** By the challenge's id. */
  #all = new Map();
  #heard = new Set();

  constructor(household) {
    this.household = household;
  }

  /** Past the faults, as the app's own making and starting are tested elsewhere. */
  async #ask(path, request, now = this.household.now) {
    const { server, secrets } = this.household;
    const sent = { path: `/api/challenges${path}`, method: 'POST', body: JSON.stringify(request) };
    return JSON.parse((await server.send({ ...sent, now, secrets })).text);
  }

  /** Gives a run that has just ended, of a challenge that the server has seen started. */
  async end(tab) {
    const { chance, now } = this.household;
    const [key, kind] = [chance.hex(32), chance.pick(KIND_POOL)];
    const { game, seed, words: line } = await findDeal(chance, { key, nth: 0 });
    const startedAt = now - TIME_MS - chance.below(3000);
    const player = { name: 'Runner', country: 'LA', key };
    const { id } = await this.#ask('', { game, seeds: [seed], player }, startedAt);
    await this.#ask(`/${id}/start`, { player, deal: 0 }, startedAt);
    const words = KINDS[kind](line);
    const times = words.map((_, index) => Math.round((TIME_MS * (index + 1)) / line.length));
    const run = { id, key, game, seed, words, times, startedAt, isWon: words.length > 3 };
    this.#all.set(id, { ...run, kind, tab });
    return run;
  }

  /** A whole reply from our own server has reached a tab. */
  heard({ path }, { text }) {
    const [, id] = /challenges\/(\w+)\/finish/.exec(path) ?? [];
    if (id) this.#heard.add(`${id} ${JSON.parse(text).error?.code ?? 'taken'}`);
  }

  /** Checks each run as it goes to the disk. */
  written({ id, verdict }) {
    this.#all.get(id).isSaved = true;
    if (verdict && !this.#heard.has(`${id} ${verdict}`))
      this.household.ledger.breaches.push(`run ${id} left the queue as ${verdict}, unacknowledged`);
  }

  async *#check({ id, key, game, seed, words, times, startedAt, kind }, isOwed, verdict) {
    const replay = await this.#ask(`/${id}/replays`, { key, deal: 0, of: playerIdOf(key) });
    const isTooLate =
      verdict === 'challenge-closed' && this.household.now > startedAt + TAKES_RUNS_MS;
    if (isOwed) this.household.count(isTooLate ? 'runs too late' : `runs ${kind}`);
    if (replay.error) {
      const isRefused = kind === 'false' && verdict === 'illegal-move';
      if (isOwed && !isTooLate && !isRefused) yield `is lost: the device shows ${verdict}`;
      return;
    }
    if (kind === 'false') yield 'is false, but stored';
    if (JSON.stringify(replay) !== JSON.stringify({ game, seed, actions: words.join(' '), times }))
      yield 'has another replay';
    if (isOwed && verdict !== 'taken') yield `is stored, but shows as ${verdict}`;
  }

  /** `shown` is what the devices list. Nothing can keep a run whose tab died before any disk would take it. */
  async check(shown, survivors) {
    for (const run of this.#all.values()) {
      const isOwed = run.isSaved || survivors.includes(run.tab);
      const verdict = shown.find(({ id }) => id === run.id)?.verdict;
      for await (const breach of this.#check(run, isOwed, verdict))
        this.household.ledger.breaches.push(`run ${run.id} (${run.kind}) ${breach}`);
    }
  }
}

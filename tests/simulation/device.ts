// One device's life: its tabs, disk and network, run a step at a time in an order the seed picks.
import { makeChance } from './chance.ts';
import { isAcceptable, LIES, makeClaim, pickPlayer } from './claims.ts';
import { Ledger, label } from './ledger.ts';
import { connect, DELIVERED, FATES } from './network.ts';

const START = 1_800_000_000_000;
const TABS = 2;
const LIE_ODDS = 0.08;
const HANG_MS = 10_000;
const LONGEST_REST_MS = 3_600_000;
/** The share of requests that go wrong: on the ground, on bad Wi-Fi, and in the air. */
const WEATHER = [0.1, 0.3, 0.7, 1];
const TRIES_AFTER_LANDING = 3;

/** What may start between two steps, and how often. */
const EVENTS = { win: 20, sync: 5, name: 5, kill: 3, weather: 4, lateCopy: 3, rotate: 1, disk: 2 };
const EVENT_POOL = Object.entries(EVENTS).flatMap(([name, weight]) => Array(weight).fill(name));

export class Device {
  ledger = new Ledger();
  now = START;
  tabs = [];
  /** What could happen next, as `{ tab, run }`. */
  ready = [];
  lateCopies = [];
  /** The last request sent for each deal. */
  lastSent = new Map();
  /** Every secret that has signed, the newest first, and those that the server has just now. */
  secrets = ['secret-0'];
  secretsSet = this.secrets;
  faultOdds = 0;
  isFull = false;
  /** The naming under way. A player fills in one form at a time. */
  naming = null;
  jobs = 0;

  constructor({ seed, names, deals, tabScript, count }) {
    Object.assign(this, { seed, names, deals, tabScript, count, chance: makeChance(seed) });
  }

  async live() {
    this.server = await connect();
    this.tabs = Array.from({ length: TABS }, () => this.openTab());
    while (this.deals.length > 0) {
      if (this.chance.happens(1 / (1 + 3 * this.ready.length))) {
        await this[this.chance.pick(EVENT_POOL)](this.chance.pick(this.tabs));
      } else await this.step();
    }
    const records = await this.land();
    for (const tab of this.tabs) tab.worker.terminate();
    this.server.close();
    indexedDB.deleteDatabase(`solitaire-th/${this.seed}`);

    const wins = [...this.ledger.wins.values()].map(({ tab, names, isSaved, ...entry }) => ({
      ...entry,
      names: [...names],
      // Nothing can keep a win whose tab died before any disk would take it.
      isOwed: isSaved || this.tabs.includes(tab),
      record: records.find(({ seed }) => seed === entry.win.seed),
    }));
    return { wins, breaches: this.ledger.breaches };
  }

  /** Everything mends, the player gives a good name, and a few tries must empty the queue. */
  async land() {
    Object.assign(this, { faultOdds: 0, isFull: false, secretsSet: this.secrets });
    await this.runOut();
    const syncAll = async () => {
      for (const tab of this.tabs) await this.finish(tab, { job: 'sync' });
    };
    await syncAll();
    let player = pickPlayer(this.chance, this.names);
    while (!isAcceptable(player)) player = pickPlayer(this.chance, this.names);
    const confirm = this.ledger.naming(player);
    for (const tab of this.tabs) await this.finish(tab, { job: 'name', player });
    confirm();
    for (let tries = 0; tries < TRIES_AFTER_LANDING; tries++) await syncAll();
    while (this.lateCopies.length > 0) await this.lateCopy();
    const { wins } = await this.finish(this.tabs[0], { job: 'list' });
    return wins.map(({ seed, state, problem, player }) => ({ seed, state, problem, player }));
  }

  async win(tab) {
    const lie = this.chance.happens(LIE_ODDS) ? this.chance.pick(Object.keys(LIES)) : null;
    const terms = { secret: this.secrets[0], now: this.now, lie };
    const claim = await makeClaim(this.chance, this.deals.pop(), terms);
    const isNamed = this.chance.happens(0.7);
    claim.win.player = isNamed ? pickPlayer(this.chance, this.names) : null;
    this.ledger.won(claim, lie, tab);
    // The naming under way may or may not find this win.
    if (this.naming) this.ledger.naming(this.naming.player);
    await this.start(tab, { job: 'win', ...claim });
  }

  sync(tab) {
    return this.start(tab, { job: 'sync' }, ({ retryAfterMs }) => {
      if (retryAfterMs > LONGEST_REST_MS) this.ledger.breaches.push(`rests ${retryAfterMs} ms`);
    });
  }

  async name(tab) {
    const player = pickPlayer(this.chance, this.names);
    const chosen = this.chance.pick([...this.ledger.wins.values()].slice(-4));
    if (this.naming || !chosen || chosen.names.has(label(player))) return;
    this.count('names given or changed');
    const { seed, deal } = chosen.win;
    // The worst time for a duplicate is after a rename, and chance alone seldom finds it.
    if (this.lastSent.has(deal)) this.lateCopies.push(this.lastSent.get(deal));
    const confirm = this.ledger.naming(player, seed);
    this.naming = { tab, player, isKept: true };
    await this.start(tab, { job: 'name', player, seed }, () => {
      if (this.naming.isKept) confirm();
      this.naming = null;
      this.ready.push({ tab, run: () => this.sync(tab) });
    });
  }

  kill(tab) {
    this.count('tabs killed');
    tab.worker.terminate();
    if (this.naming?.tab === tab) this.naming = null;
    const orphans = this.ready.filter((step) => step.tab === tab && step.request);
    this.lateCopies.push(...orphans.map(({ request }) => request));
    this.ready = this.ready.filter((step) => step.tab !== tab);
    this.tabs[this.tabs.indexOf(tab)] = this.openTab();
  }

  weather() {
    this.faultOdds = this.chance.pick(WEATHER);
    this.secretsSet = this.secrets;
    this.now += this.chance.below(60_000);
  }

  /** A rotation, which the operator may botch until the weather next changes. */
  rotate() {
    this.count('secrets rotated');
    this.secrets = [`secret-${this.secrets.length}`, ...this.secrets];
    this.secretsSet = this.chance.pick([this.secrets, this.secrets.slice(0, 1), []]);
  }

  disk() {
    this.isFull = this.chance.happens(0.3);
    if (this.isFull) this.count('disks filled');
  }

  async lateCopy() {
    if (this.lateCopies.length === 0) return;
    this.count('requests out of order');
    await this.reachServer(this.chance.take(this.lateCopies));
  }

  openTab() {
    return { worker: new Worker(this.tabScript, { name: String(this.seed) }), whenDone: new Map() };
  }

  start(tab, job, whenDone = () => {}) {
    tab.whenDone.set(++this.jobs, whenDone);
    return this.tell(tab, { ...job, id: this.jobs });
  }

  async finish(tab, job) {
    let outcome = null;
    await this.start(tab, job, (result) => {
      outcome = result;
    });
    await this.runOut();
    return outcome;
  }

  async runOut() {
    while (this.ready.length > 0) await this.step();
  }

  step() {
    this.count('steps');
    return this.chance.take(this.ready).run();
  }

  /** Lets a tab run until it needs the disk or the network again. */
  async tell(tab, order) {
    this.now += 1 + this.chance.below(40);
    if (this.isFull && this.naming) this.naming.isKept = false;
    const { data: news } = await new Promise((resolve, reject) => {
      tab.worker.onmessage = resolve;
      tab.worker.onerror = ({ message }) => reject(new Error(message));
      tab.worker.postMessage({ ...order, now: this.now, isFull: this.isFull });
    });
    for (const record of news.written) this.ledger.written(record);
    for (const player of news.remembered) this.ledger.remembered(player);
    for (const { id, request } of news.steps) {
      const run = () => (request ? this.carry(tab, id, request) : this.tell(tab, { step: id }));
      this.ready.push({ tab, request, run });
    }
    for (const { id, result, error } of news.finished) {
      if (error) throw new Error(error);
      tab.whenDone.get(id)(result);
    }
  }

  /** Takes a request to its fate. What comes back is a step of its own. */
  async carry(tab, step, request) {
    const fault = this.chance.happens(this.faultOdds) && this.chance.pick(Object.keys(FATES));
    const isAirborne = this.faultOdds === 1;
    const fate = isAirborne ? {} : (FATES[fault] ?? DELIVERED);
    if (fault && request.body) this.count(isAirborne ? 'request dropped' : fault);
    if (request.body) this.lastSent.set(JSON.parse(request.body).deal, request);
    if (fate.copies) this.lateCopies.push(request);
    if (fate.hangs && !request.timesOut) this.ledger.breaches.push('a request hangs for ever');

    const ours = fate.arrives && (await this.reachServer(request, fault));
    let reply = fate.returns ? ours : fate.forge?.(JSON.parse(request.body ?? '{}'));
    if (fate.isCut) reply = { ...ours, text: ours.text.slice(0, -9) };
    const run = () => {
      if (fate.hangs) this.now += HANG_MS;
      if (reply === ours && ours) this.ledger.heard(request, ours);
      return this.tell(tab, { step, reply });
    };
    this.ready.push({ tab, run });
  }

  reachServer(request, fault) {
    this.count('requests that reached the Worker');
    return this.server.send({ ...request, fault, now: this.now, secrets: this.secretsSet });
  }
}

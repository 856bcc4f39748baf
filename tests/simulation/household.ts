// One household's life: the tabs, disks and network of its two devices, run a step at a time in an
// order that the seed picks.
import { DAY_MS, HOUR_MS } from './calendar.ts';
import { makeChance } from './chance.ts';
import { LIES, makeClaim } from './claims.ts';
import { pickWish } from './forms.ts';
import { Ledger } from './ledger.ts';
import { connect, DELIVERED, FATES } from './network.ts';
import { Runs } from './runs.ts';
import { Wishes } from './wishes.ts';

/** A week ends here, and with it an ISO year of 53 weeks. Each life begins just before. */
const TURN_OF_WEEK = Date.parse('2027-01-04T00:00Z');
/** The device of each tab. */
const TABS = ['laptop', 'laptop', 'phone'];
const LIE_ODDS = 0.08;
const HANG_MS = 10_000;
const LONGEST_REST_MS = 3_600_000;
/** The share of requests that go wrong: on the ground, on bad Wi-Fi, and in the air. */
const WEATHER = [0.1, 0.3, 0.7, 1];
const DAYS_AWAY = [1, 8, 15];
const LAST_WISHES = 3;
const TRIES_AFTER_LANDING = 2;
const LAST_PLAYER = { name: 'At last', country: 'TH' };

/** What may start between two steps, and how often. */
const EVENTS = {
  win: 20,
  run: 4,
  wish: 30,
  sync: 4,
  check: 2,
  kill: 3,
  weather: 4,
  lateCopy: 3,
  rotate: 1,
  disk: 2,
  goAway: 1,
};
const EVENT_POOL = Object.entries(EVENTS).flatMap(([name, weight]) => Array(weight).fill(name));

const makeSecret = (nth) => `secret-${nth}-which-is-long-enough-to-sign`;

export class Household {
  tabs = [];
  /** What could happen next, as `{ tab, run }`. */
  ready = [];
  lateCopies = [];
  /** Every request sent that could change a name. */
  sent = [];
  /** Every secret that has signed, the newest first, and those that the server has just now. */
  secrets = [makeSecret(0)];
  secretsSet = this.secrets;
  faultOdds = 0;
  isFull = false;
  jobs = 0;

  constructor({ seed, names, wins, tabScript, count }) {
    Object.assign(this, { seed, names, wins, tabScript, count, chance: makeChance(seed) });
    this.wishes = new Wishes(count);
    this.ledger = new Ledger(this.wishes);
    this.runs = new Runs(this);
    this.now = TURN_OF_WEEK - this.chance.below(120_000);
    this.zoneMs = this.chance.pick([-11, 0, 7]) * HOUR_MS;
  }

  async live() {
    this.server = await connect();
    this.tabs = TABS.map((device) => this.openTab(device));
    for (const tab of this.tabs) await this.finish(tab, { job: 'load' });
    while (this.ledger.wins.size < this.wins) {
      if (this.chance.happens(1 / (1 + 3 * this.ready.length))) {
        await this[this.chance.pick(EVENT_POOL)](this.chance.pick(this.tabs));
      } else await this.step();
    }
    await this.lastWishes();
    const survivors = [...this.tabs];
    const devices = await this.land();
    await this.runs.check(
      devices.flatMap(({ runs }) => runs),
      survivors,
    );
    for (const tab of this.tabs) tab.worker.terminate();
    this.server.close();
    for (const device of TABS) indexedDB.deleteDatabase(`solitaire-th/${this.seed}/${device}`);

    const records = devices.flatMap(({ wins }) => wins);
    const wins = [...this.ledger.wins.values()].map(({ tab, owners, past, isSaved, ...entry }) => ({
      ...entry,
      owners: [...owners],
      past: [...past],
      // Nothing can keep a win whose tab died before any disk would take it.
      isOwed: isSaved || survivors.includes(tab),
      record: records.find(({ deal }) => deal === entry.win.deal),
    }));
    return {
      wins,
      keys: [...this.wishes.keys].map(([key, { names, late, isErased, wasRefused }]) => ({
        ...{ key, isErased, wasRefused, mayBeErased: this.wishes.mayBeErased(key) },
        names: [...new Set([...names, ...late])],
      })),
      devices: devices.map(({ device, player }) => {
        const { playing, hosts } = this.wishes.devices[device];
        return { device, player, playing, hosts: [...hosts] };
      }),
      endedAt: this.now,
      breaches: this.ledger.breaches,
    };
  }

  /** A later wish hides what became of an earlier, so the last few are the ones to disturb. */
  async lastWishes() {
    const tab = () => this.tabs.at(-1);
    this.isFull = false;
    for (let left = LAST_WISHES; left > 0; left--) {
      this.faultOdds = this.chance.pick(WEATHER);
      await this.runOut();
      await this.wish(tab());
      for (let steps = this.chance.below(12); steps > 0 && this.wishes.open; steps--)
        await this.step();
      if (this.wishes.open) await this.kill(tab());
    }
  }

  /** Everything mends, the unnamed wins get a name, and a few tries must empty the queues. */
  async land() {
    Object.assign(this, { faultOdds: 0, isFull: false, secretsSet: this.secrets });
    await this.runOut();
    for (const tab of this.tabs) await this.finish(tab, { job: 'sync' });
    // Whatever a tab held in memory is on its disk by now, so one tab speaks for each device.
    const tabs = this.tabs.slice(1);
    const inEachTab = async (...jobs) => {
      for (const tab of tabs) for (const job of jobs) await this.finish(tab, { job });
    };
    for (const tab of tabs) {
      if ((await this.finish(tab, { job: 'show' })).player) continue;
      const present = tab.roster.current;
      await this.ask(tab, {
        job: 'name',
        player: LAST_PLAYER,
        present,
        freshKey: this.chance.hex(32),
      });
      await this.runOut();
    }
    await inEachTab('sync');
    while (this.lateCopies.length > 0) await this.lateCopy();
    // An erasure may have to pass from one device to the other, and back.
    for (let tries = 0; tries < TRIES_AFTER_LANDING; tries++) await inEachTab('check', 'sync');

    this.sent = [];
    await inEachTab('check', 'sync');
    for (const { path, body } of this.sent.filter((each) => each.path !== '/api/standing')) {
      const entry = path.endsWith('/finish') ? null : this.ledger.wins.get(JSON.parse(body).deal);
      if (!entry?.lie) this.ledger.breaches.push(`${entry?.winId ?? path} is sent for ever`);
    }
    const devices = [];
    for (const device of new Set(TABS)) {
      await this.replace(this.tabs[TABS.indexOf(device)]);
      await this.runOut();
      const shown = await this.finish(this.tabs[TABS.indexOf(device)], { job: 'show' });
      const isFalse = ({ deal, state }) => state === 'waiting' && this.ledger.wins.get(deal).lie;
      if (shown.waiting > shown.wins.filter(isFalse).length) {
        this.ledger.breaches.push(`the ${device} still has something to send`);
      }
      devices.push({ device, ...shown });
    }
    return devices;
  }

  async win(tab) {
    const lie = this.chance.happens(LIE_ODDS) ? this.chance.pick(Object.keys(LIES)) : null;
    const { now, zoneMs } = this;
    const key = this.seed.toString(16).padStart(32, '0');
    const terms = { key, nth: this.ledger.wins.size, secret: this.secrets[0], now, zoneMs, lie };
    const claim = await makeClaim(this.chance, terms);
    this.ledger.won(claim, lie, tab);
    await this.start(tab, { job: 'win', ...claim });
  }

  async run(tab) {
    await this.start(tab, { job: 'run', run: await this.runs.end(tab) });
  }

  sync(tab) {
    return this.start(
      tab,
      { job: 'sync', audits: this.chance.happens(0.5) },
      ({ retryAfterMs }) => {
        if (retryAfterMs > LONGEST_REST_MS) this.ledger.breaches.push(`rests ${retryAfterMs} ms`);
      },
    );
  }

  check(tab) {
    return this.start(tab, { job: 'check' });
  }

  async wish(tab) {
    if (this.wishes.open || !tab.roster) return;
    const { wins } = this.wishes.devices[tab.device];
    const kept = Object.values(this.wishes.devices).flatMap(({ hosts }) => [...hosts.keys()]);
    const keys = [...this.ledger.keysInUse].filter((key) => kept.includes(key));
    // The worst time for a duplicate is after a change of name, and chance alone seldom finds it.
    if (this.sent.length > 0) this.lateCopies.push(this.chance.pick(this.sent.slice(-8)));
    await this.ask(tab, pickWish(this.chance, tab.roster, wins, keys, this.names));
  }

  ask(tab, asked) {
    const { chosen, ...job } = asked;
    const wish = this.wishes.begin(tab, asked);
    return this.start(tab, { ...job, wish, winId: chosen && `${chosen.win.deal}` }, () => {
      this.wishes.end();
      this.ready.push({ tab, run: () => this.sync(tab) });
    });
  }

  /** The device's tabs read the roster again, sooner or later. */
  announce({ device }) {
    for (const tab of this.tabs.filter((each) => each.device === device)) {
      if (this.ready.some((step) => step.tab === tab && step.loads)) continue;
      this.ready.push({ tab, loads: true, run: () => this.start(tab, { job: 'load' }) });
    }
  }

  kill(tab) {
    this.count('tabs killed');
    return this.replace(tab);
  }

  replace(tab) {
    tab.worker.terminate();
    this.wishes.killed(tab);
    const orphans = this.ready.filter((step) => step.tab === tab && step.request);
    this.lateCopies.push(...orphans.map(({ request }) => request));
    this.ready = this.ready.filter((step) => step.tab !== tab);
    const next = this.openTab(tab.device);
    this.tabs[this.tabs.indexOf(tab)] = next;
    return this.start(next, { job: 'load' });
  }

  /** Long enough, at times, for a waiting win to miss its week's table or its day's. */
  goAway() {
    this.count('absences of a day or more');
    this.now += this.chance.pick(DAYS_AWAY) * DAY_MS;
  }

  weather() {
    this.faultOdds = this.chance.pick(WEATHER);
    this.secretsSet = this.secrets;
    this.now += this.chance.below(60_000);
  }

  /** A rotation, which the operator may botch until the weather next changes. */
  rotate() {
    this.count('secrets rotated');
    this.secrets = [makeSecret(this.secrets.length), ...this.secrets];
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

  openTab(device) {
    const worker = new Worker(this.tabScript, { name: `${this.seed}/${device}` });
    return { device, worker, roster: null, whenDone: new Map() };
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
    if (this.isFull) this.wishes.diskIsFull();
    const { data: news } = await new Promise((resolve, reject) => {
      tab.worker.onmessage = resolve;
      tab.worker.onerror = ({ message }) => reject(new Error(message));
      tab.worker.postMessage({ ...order, now: this.now, isFull: this.isFull });
    });
    tab.roster = news.roster;
    if (news.told.length > 0) this.announce(tab);
    for (const { wish } of news.refused) this.wishes.refused(wish);
    for (const { wish, known } of news.granted) this.wishes.granted(wish, known);
    for (const record of news.written) this.ledger.written(record);
    for (const record of news.runs) this.runs.written(record);
    for (const roster of news.remembered) this.ledger.remembered(tab, roster);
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
    if (request.body) this.sent.push(request);
    if (fate.copies) this.lateCopies.push(request);
    if (fate.hangs && !request.timesOut) this.ledger.breaches.push('a request hangs for ever');

    const ours = fate.arrives && (await this.reachServer(request, fault));
    let reply = fate.returns ? ours : fate.forge?.(JSON.parse(request.body ?? '{}'));
    if (fate.isCut) reply = { ...ours, text: ours.text.slice(0, -9) };
    const run = () => {
      if (fate.hangs) this.now += HANG_MS;
      if (reply === ours && ours)
        for (const each of [this.ledger, this.runs]) each.heard(request, ours);
      return this.tell(tab, { step, reply });
    };
    this.ready.push({ tab, run });
  }

  async reachServer(request, fault) {
    this.count('requests that reached the Worker');
    const terms = { fault, now: this.now, secrets: this.secretsSet };
    const reply = await this.server.send({ ...request, ...terms });
    this.ledger.passed(request, reply);
    return reply;
  }
}

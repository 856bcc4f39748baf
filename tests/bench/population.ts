// Made-up players for the tables' benchmark, the same on every run.
import { COUNTRIES } from '../../src/protocol/countries.ts';

const MEDIAN_MS = 240_000;
const SPREAD = 0.45;
const FASTEST_MS = 30_000;
const SLOWEST_MS = 3_600_000;
/** A browser that resists fingerprinting has a coarse clock, so its players tie far more often. */
const COARSE_CLOCKS = { share: 0.03, stepMs: 100 };
const SERVER_TIMED_SHARE = 0.7;
export const YEAR = { startsAt: 1_800_000_000_000, ms: 365 * 86_400_000 };

let state = 1;

/** The Lehmer generator, between 0 and 1. */
export function random() {
  state = (state * 48_271) % 2_147_483_647;
  return state / 2_147_483_647;
}

export function randomHex(digits) {
  const bytes = Buffer.alloc(digits / 2).map(() => random() * 256);
  return bytes.toString('hex');
}

/** Log-normal, as the times of a skilled task are: a steep rise, a peak, and a long tail. */
function drawAround(median, spread) {
  const normal = Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
  return median * Math.exp(spread * normal);
}

/** The times of so many actions, each a second or so after the last, with no run of even taps. */
export function drawPace(actions) {
  let timeMs = 0;
  return Array.from({ length: actions }, () => (timeMs += Math.round(drawAround(850, 0.6))));
}

function drawTime() {
  const timeMs = Math.min(Math.max(drawAround(MEDIAN_MS, SPREAD), FASTEST_MS), SLOWEST_MS);
  const step = random() < COARSE_CLOCKS.share ? COARSE_CLOCKS.stepMs : 1;
  return Math.round(timeMs / step) * step;
}

/** The first country has about a third of the players, and most have under one in a thousand. */
function drawCountry() {
  return COUNTRIES[Math.floor(COUNTRIES.length ** (random() ** 2)) - 1];
}

/** Ten characters in no order, already in the form of a name's key. */
export function drawName(number) {
  return randomHex(6) + number.toString(36).padStart(4, '0');
}

export function drawWin(name) {
  return {
    seed: randomHex(32),
    name,
    country: drawCountry(),
    timeMs: drawTime(),
    wonAt: YEAR.startsAt + Math.floor(random() * YEAR.ms),
    timing: random() < SERVER_TIMED_SHARE ? 'server' : 'device',
  };
}

// A model of how people pace a game. Its figures are estimates: no real player was recorded.
import { isFoundation } from '../src/engine/pile-specs.ts';
import { makeChance } from './simulation/chance.ts';

/** The median gap before a move, from an expert's to a beginner's. */
const PACES_MS = [800, 1_000, 1_500, 2_500, 4_000];
/** Where the best are thought to stop. A long deal at this pace is about at its game's floor. */
export const RECORD_PACE_MS = 450;
/** The spread of the gaps' logarithm. The steadiest player is within 20% two times in three. */
const SPREADS = [0.2, 0.35, 0.6, 0.9];
const KEY_REPEAT_MS = [16, 25, 33];

/** Plays a winning line as one of many kinds of player would, and gives the replay's log. */
export function playAsPerson(rules, line, seed, paces = PACES_MS) {
  const chance = makeChance(seed);
  const [paceMs, spread] = [chance.pick(paces), chance.pick(SPREADS)];
  const [repeatMs, sendsHome] = [chance.pick(KEY_REPEAT_MS), chance.happens(0.5)];
  const stockMs = chance.pick([repeatMs, 120, 250, paceMs]);
  const uniform = () => (chance.below(1e6) + 1) / 1e6;
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const around = (medianMs) => Math.round(medianMs * Math.exp(spread * normal()));

  const words = [];
  const times = [];
  // Everyone looks at the cards first.
  let nowMs = around(3 * paceMs);
  const act = (word, gapMs) => {
    nowMs += gapMs;
    words.push(word);
    times.push(nowMs);
  };
  function gapBefore(word, previous) {
    if (word === 's') return previous === 's' ? stockMs : around(paceMs);
    const isHome = isFoundation(rules, rules.parseCardPlay(word)?.to);
    return isHome && sendsHome ? 0 : around(paceMs);
  }
  const playAll = (some) =>
    some.forEach((word, at) => void act(word, gapBefore(word, some[at - 1])));

  // Restart undoes everything in one instant. Then Redo is held, or the moves are made again.
  for (let restarts = chance.pick([0, 0, 0, 1, 3]); restarts > 0; restarts--) {
    const begun = line.slice(0, 1 + chance.below(line.length - 1));
    playAll(begun);
    begun.forEach((_, at) => void act('u', at === 0 ? around(paceMs) : 0));
    if (chance.happens(0.5)) continue;
    for (const word of begun) act(word, repeatMs);
    for (const _ of begun) act('u', repeatMs);
  }
  playAll(line);
  return { actions: words.join(' '), times };
}

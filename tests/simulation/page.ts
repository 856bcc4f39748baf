// The script of the blank page in which the devices live.
import { honestWins } from '../honest-wins.ts';
import { makeChance } from './chance.ts';
import { pickTime } from './claims.ts';
import { Device } from './device.ts';

const tabScript = fetch('/tab.js').then(async (reply) => URL.createObjectURL(await reply.blob()));

/** Gives JSON text, which leaves the page far faster than objects do. */
window.liveDevice = async ({ seed, wins, names }) => {
  const chance = makeChance(-seed);
  const key = seed.toString(16).padStart(32, '0');
  const played = await honestWins(key, wins, () => pickTime(chance));
  const deals = played.map((win) => ({ ...win, key }));
  const tally = {};
  const count = (what) => {
    tally[what] = (tally[what] ?? 0) + 1;
  };
  const device = new Device({ seed, names, deals, count, tabScript: await tabScript });
  return JSON.stringify({ ...(await device.live()), tally });
};

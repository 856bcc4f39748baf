// The script of the blank page in which the households live.
import { Household } from './household.ts';

const tabScript = fetch('/tab.js').then(async (reply) => URL.createObjectURL(await reply.blob()));

/** Gives JSON text, which leaves the page far faster than objects do. */
window.liveHousehold = async (terms) => {
  const tally = {};
  const count = (what) => {
    tally[what] = (tally[what] ?? 0) + 1;
  };
  const household = new Household({ ...terms, count, tabScript: await tabScript });
  return JSON.stringify({ ...(await household.live()), tally });
};

// What a simulated player asks for next, of all that the screens offer them.
import { pickPlayer, pickUnacceptable } from './names.ts';

/** `shown` is the roster that the tab shows, `wins` are its device's, and `keys` the household's. */
export function pickWish(chance, shown, wins, keys, names) {
  const named = shown.players.filter(({ profile }) => profile);
  const present = named.find(({ key }) => key === shown.current);
  const recent = chance.pick(wins.slice(-4));
  // Only another device's code makes a merge, and there is seldom one to be had.
  const unknown = keys.filter((key) => shown.players.every((player) => player.key !== key));
  if (keys.length > 0 && chance.happens(present && unknown.length > 0 ? 0.6 : 0.15)) {
    const key = chance.pick(unknown.length > 0 ? unknown : keys.slice(-3));
    return { job: 'recover', key, isSomeoneElse: chance.happens(0.2) };
  }
  const hasMerged = shown.players.some(({ mergedInto }) => mergedInto === shown.current);
  if (present && chance.happens(hasMerged ? 0.25 : 0.08))
    return { job: 'takeOff', key: present.key };
  if (present && recent && chance.happens(0.15)) return { job: 'takeOver', chosen: recent };
  const kept = chance.happens(0.2) && chance.pick(named)?.profile;
  return {
    job: 'name',
    player: kept || (chance.happens(0.12) ? pickUnacceptable(chance) : pickPlayer(chance, names)),
    present: shown.current,
    isSomeoneElse: Boolean(present) && chance.happens(0.3),
    chosen: chance.happens(0.3) ? recent : undefined,
    freshKey: chance.hex(32),
  };
}

// What a simulated player asks for next, of all that the screens offer them.
import { isAcceptable, pickPlayer, pickUnacceptable } from './names.ts';

/** `former` is the player that the tab shows, `wins` are its device's, and `keys` the household's. */
export function pickWish(chance, former, wins, keys, names) {
  if (former && !former.key && isAcceptable(former) && chance.happens(0.45)) {
    return { what: 'keys made', job: 'ownRows', former, player: former, freshKey: chance.hex(32) };
  }
  if (keys.length > 0 && chance.happens(former?.key ? 0.2 : 0.5)) {
    return { what: 'recovery codes entered', job: 'recover', key: chance.pick(keys.slice(-2)) };
  }
  if (former && chance.happens(0.2)) {
    return { what: former.key ? 'erasures' : 'withdrawals', job: 'takeOff', former };
  }
  const chosen = chance.happens(0.4) ? chance.pick(wins.slice(-4)) : undefined;
  if (former?.key && chance.happens(0.8)) {
    const player = pickPlayer(chance, names);
    return { what: 'renames with a key', job: 'name', former, player, chosen };
  }
  const player = chance.happens(0.15) ? pickUnacceptable(chance) : pickPlayer(chance, names);
  const isSomeoneElse = former?.key || chance.happens(0.4);
  return {
    what: 'plain names given or changed',
    job: 'name',
    former: isSomeoneElse ? null : former,
    player,
    chosen,
  };
}

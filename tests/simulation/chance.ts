/** Seeded choices (a 32-bit linear congruential generator, of which only the high bits count). */
export function makeChance(seed) {
  let state = Math.imul(seed, 0x9e3779b1) ^ (seed << 13);
  const fraction = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (limit) => Math.floor(fraction() * limit);
  return {
    below,
    happens: (odds) => fraction() < odds,
    pick: (list) => list[below(list.length)],
    take: (list) => list.splice(below(list.length), 1)[0],
    hex: (digits) => Array.from({ length: digits }, () => below(16).toString(16)).join(''),
  };
}

// The names that simulated players give, and how the checks write them.

export const COUNTRIES = ['TH', 'SE', 'JP'];

const UNACCEPTABLE = [
  { name: 'x', country: 'TH' },
  { name: 'Nowhere', country: 'ZZ' },
];

export const label = (player) => (player?.name ? `${player.name}/${player.country}` : 'no name');

/** Equal for the spellings of a name, or of a label's name, that share a row. */
export const fold = (text) => text.split('/')[0].normalize('NFKC').toLowerCase();

export const isAcceptable = (player) => !UNACCEPTABLE.map(label).includes(label(player));

/** A name in one of its spellings. Households draw on the same few. */
export function pickPlayer(chance, names) {
  const spelling = chance.pick(['Mali', 'MALI', 'Ｍali', 'มะลิ']);
  return { name: `${spelling} ${chance.below(names)}`, country: chance.pick(COUNTRIES) };
}

export const pickUnacceptable = (chance) => chance.pick(UNACCEPTABLE);

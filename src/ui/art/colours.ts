/** The suit's own colour, which is set on the face as a whole. */
export const INK = 'currentColor';
export const GOLD = '#e2b857';
/** Gold that still shows as a thin line on ivory. */
export const DEEP_GOLD = '#bd8c2c';
export const BRONZE = '#744a16';
export const IVORY = '#fffdf7';
export const PARCHMENT = '#faf0d4';
export const SKIN = '#fbe0bf';
export const HAIR = '#251a18';
export const LACQUER = '#b3202a';

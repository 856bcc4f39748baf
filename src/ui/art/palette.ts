// The illustrations' colours, after temple murals.
export const GOLD = '#e2b857';
export const PALE_GOLD = '#f7e09a';
/** Gold that still shows as a thin line on ivory. */
export const DEEP_GOLD = '#bd8c2c';
export const BRONZE = '#744a16';
export const OUTLINE = '#46280f';
export const WHITE = '#fffaf0';
export const SKIN = '#fbe0bf';
export const TAN = '#e8b183';
export const HAIR = '#17100f';
export const RUBY = '#cf2f31';
export const PINK = '#f5a9b8';
export const JADE = '#3aa571';
export const EMERALD = '#14694f';
export const TEAL = '#2a9d9f';
export const SKY = '#a9dcec';
export const SAPPHIRE = '#2c4d9e';
export const PLUM = '#7b3f8f';

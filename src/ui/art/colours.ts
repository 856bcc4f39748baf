/** The suit's own colour, which is set on the face as a whole. */
export const INK = 'currentColor';
export const IVORY = '#fffdf7';

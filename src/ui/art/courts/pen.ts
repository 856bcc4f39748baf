// A figure is drawn round an origin between its eyes. The chin is at y = 40, a king's spire reaches
// -128, the waist is at 130, and the frame is 105 to either side. A phone shows it down to about 70.

import { beads } from '../ornament.ts';
import { OUTLINE } from '../palette.ts';
import { stroke } from '../path.ts';

/** Gives its parts their outline. */
export function figure(...parts: string[]): string {
  return `<g stroke="${OUTLINE}" stroke-width="1.3" stroke-linecap="round">${parts.join('')}</g>`;
}

export const shape = (colour: string, path: string): string =>
  `<path fill="${colour}" d="${path}"/>`;

/** A shape with no outline. */
export const patch = (colour: string, path: string): string =>
  `<path fill="${colour}" stroke="none" d="${path}"/>`;

export const line = (path: string, colour = OUTLINE, width = 1.2): string =>
  stroke(colour, width, path);

export const dots = (colour: string, path: string, size = 3.5): string => beads(colour, size, path);

/** An outlined rod along a path: an arm, a staff or a stem. */
export function rod(colour: string, width: number, path: string): string {
  return stroke(OUTLINE, width + 2.6, path) + stroke(colour, width, path);
}

/** Leans a head, and all that it wears, about its neck. */
export function tilted(degrees: number, ...parts: string[]): string {
  return `<g transform="rotate(${degrees} 0 36)">${parts.join('')}</g>`;
}

export function facingLeft(...parts: string[]): string {
  return `<g transform="scale(-1 1)">${parts.join('')}</g>`;
}

/** A figure without its outlines and beads, which cost most to paint and are lost on a small card. */
export function coarse(drawing: string): string {
  const isFine = (path: string): boolean => path.includes(OUTLINE) || path.includes('dasharray');
  return drawing
    .replace(/<path [^>]*>/g, (path) => (isFine(path) ? '' : path))
    .replace(` stroke="${OUTLINE}"`, '');
}

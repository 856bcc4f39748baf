import { fill, mirror, POINT, stroke } from './path.ts';

/** Completes a four-petalled shape from the right half of its top petal. */
export function fourfold(half: string): string {
  const top = mirror(half);
  const upright = top + top.replace(POINT, (_, x, y) => ` ${-x} ${-y}`);
  return upright + upright.replace(POINT, (_, x, y) => ` ${-y} ${x}`);
}

/** A filled shape with a line round it. */
export function outlined(colour: string, line: string, width: number, path: string): string {
  return fill(colour, path, `stroke="${line}" stroke-width="${width}"`);
}

/** A string of beads: round caps on dashes of no length draw any number in one element. */
export function beads(colour: string, size: number, path: string): string {
  return stroke(colour, size, path, `stroke-dasharray="0 ${size + 2}" stroke-linecap="round"`);
}

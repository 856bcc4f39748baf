/** One x y pair. A minus sign needs no space before it. */
const POINT = /(-?\d+) ?(-?\d+)/g;

/**
 * Completes a shape from its right half. The half may use only whole numbers and the absolute
 * commands that take x y pairs (M, L, Q, T, C, S). Both halves end up in one path, which saves an
 * element and leaves no seam between them.
 */
export function mirror(half: string): string {
  return half + half.replace(POINT, (_, x, y) => ` ${-x} ${y}`);
}

/** Completes a four-petalled shape from the right half of its top petal. */
export function fourfold(half: string): string {
  const top = mirror(half);
  const upright = top + top.replace(POINT, (_, x, y) => ` ${-x} ${-y}`);
  return upright + upright.replace(POINT, (_, x, y) => ` ${-y} ${x}`);
}

/** Draws one half of a card, then the same turned half round. */
export function doubleEnded(half: string): string {
  return half + turned(half);
}

export function turned(drawing: string): string {
  return `<g transform="rotate(180 50 70)">${drawing}</g>`;
}

/** Moves a drawing's origin to x, y and scales it. A negative scale turns it half round. */
export function place(x: number, y: number, scale: number): string {
  return `transform="translate(${x} ${y})scale(${scale})"`;
}

export function fill(colour: string, path: string, attributes = ''): string {
  return `<path fill="${colour}" d="${path}" ${attributes}/>`;
}

export function stroke(colour: string, width: number, path: string, attributes = ''): string {
  return fill('none', path, `stroke="${colour}" stroke-width="${width}" ${attributes}`);
}

/** A filled shape with a line round it. */
export function outlined(colour: string, line: string, width: number, path: string): string {
  return fill(colour, path, `stroke="${line}" stroke-width="${width}"`);
}

/** A string of beads: round caps on dashes of no length draw any number in one element. */
export function beads(colour: string, size: number, path: string): string {
  return stroke(colour, size, path, `stroke-dasharray="0 ${size + 2}" stroke-linecap="round"`);
}

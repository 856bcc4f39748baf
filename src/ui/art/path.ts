/** One x y pair. A minus sign needs no space before it. */
export const POINT = /(-?\d+) ?(-?\d+)/g;

/**
 * Completes a shape from its right half. The half may use only whole numbers and the absolute
 * commands that take x y pairs (M, L, Q, T, C, S). Both halves end up in one path, which saves an
 * element and leaves no seam between them.
 */
export function mirror(half: string): string {
  return half + half.replace(POINT, (_, x, y) => ` ${-x} ${y}`);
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

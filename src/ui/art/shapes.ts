// Arithmetic on paths, so that many ornaments can share one element. As for `mirror`, a path may
// use only the absolute commands that take x y pairs, and Z.
const POINT = /(-?\d+(?:\.\d+)?) ?(-?\d+(?:\.\d+)?)/g;

export function warped(path: string, move: (x: number, y: number) => [number, number]): string {
  return path.replace(POINT, (_, x, y) =>
    move(Number(x), Number(y))
      .map((value) => ` ${Math.round(value * 10) / 10}`)
      .join(''),
  );
}

export const flipped = (path: string): string => warped(path, (x, y) => [-x, y]);

/** A right half and its reflection. */
export const both = (half: string): string => half + flipped(half);

/** Scales a path, turns it clockwise, and puts its origin at x, y. */
export function put(path: string, x: number, y: number, scale = 1, degrees = 0): string {
  const radians = (degrees * Math.PI) / 180;
  const [cos, sin] = [scale * Math.cos(radians), scale * Math.sin(radians)];
  return warped(path, (a, b) => [x + a * cos - b * sin, y + a * sin + b * cos]);
}

/** Copies of an upright path, standing `radius` from x, y at each angle. */
export function fanned(
  path: string,
  x: number,
  y: number,
  radius: number,
  angles: number[],
): string {
  return angles.map((angle) => put(put(path, 0, -radius), x, y, 1, angle)).join('');
}

export function disc(x: number, y: number, radius: number): string {
  return put('M0-9C12-9 12 9 0 9C-12 9-12-9 0-9Z', x, y, radius / 9);
}

/** These stand on the origin, about 30 tall. */
export const PETAL = 'M0 0C-13-8-9-20 0-30C9-20 13-8 0 0Z';
export const GEM = 'M0 0L-10-15L0-30L10-15Z';
/** The kranok, the flame that all Thai ornament grows from. It leans to the right. */
export const FLAME =
  'M0 0C-10-3-10-13-5-19Q-4-15-2-15C-4-24 5-27 6-37C13-27 8-22 9-16Q12-17 13-21C16-9 9-1 0 0Z';

/** A flower of five petals, as wide as `size`. */
export function blossom(x: number, y: number, size: number): string {
  return fanned(
    put('M0 0C-22-16-9-30 0-30C9-30 22-16 0 0Z', 0, 0, size / 60),
    x,
    y,
    0,
    [0, 72, 144, 216, 288],
  );
}

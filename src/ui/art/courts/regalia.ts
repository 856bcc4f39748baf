// What several of the figures wear.
import { EMERALD, GOLD, PALE_GOLD, RUBY, WHITE } from '../palette.ts';
import { both, fanned, GEM, PETAL, put } from '../shapes.ts';
import { dots, line, patch, shape } from './pen.ts';

/** The tiers of a crown, from `y` upwards: each is a half width and a height. The last is a point. */
export function tiers(y: number, sizes: [number, number][], gems = RUBY): string {
  let [rings, rows, foot] = ['', '', y];
  sizes.forEach(([width, height], at) => {
    const [next = 0] = sizes[at + 1] ?? [];
    const [waist, top] = [foot - height * 0.6, foot - height];
    rings += next
      ? `M0 ${foot}L${width - 2} ${foot}L${width + 2} ${waist}L${next - 2} ${top}L0 ${top}`
      : `M0 ${foot}L${width} ${foot}Q1 ${foot - height / 3} 0 ${top}`;
    if (next) rows += `M0 ${foot - height / 2}L${width - 3} ${foot - height / 2}`;
    foot = top;
  });
  return shape(GOLD, both(rings)) + dots(gems, both(rows));
}

/** The band that frames a crowned face. */
export function diadem(gem = RUBY): string {
  return [
    shape(PALE_GOLD, fanned(put(PETAL, 0, 0, 0.55), 0, 30, 66, [-27, -14, 14, 27, 0])),
    shape(GOLD, both('M0-41Q20-41 35-31L33-14Q18-29 0-21')),
    dots(EMERALD, both('M12-32Q22-31 31-24')),
    shape(gem, put(GEM, 0, -23, 0.6)),
  ].join('');
}

/** The flames that rise behind a crowned figure's ears. */
export const EAR_FLAMES =
  shape(
    GOLD,
    both('M32-17Q45-24 46-52Q59-30 48-13Q56-15 61-26Q61 2 43 8Q45 24 32 33Q36 20 30 12Z'),
  ) + line(both('M37 4Q36-10 46-20M42 1Q51-2 55-11'));

export const EPAULETTES =
  shape(GOLD, both('M42 56Q66 56 77 34Q84 62 70 79Q52 74 42 56Z')) +
  line(both('M53 62Q68 62 75 51M61 70Q71 68 76 61'));

export function collar(colour: string): string {
  return [
    shape(GOLD, both('M0 60Q15 59 20 48L42 56Q36 80 10 83L0 92')),
    patch(colour, both('M0 67Q19 66 25 55L34 58Q28 75 0 77')),
    dots(WHITE, both('M0 72Q22 70 29 58'), 3),
  ].join('');
}

/** Chains that cross on the chest, under a pendant. */
export const CHAINS =
  line(both('M34 74L-30 127'), GOLD, 5) +
  shape(GOLD, put(GEM, 0, 120, 1.2)) +
  patch(RUBY, put(GEM, 0, 110, 0.55));

export const BELT = shape(GOLD, 'M-42 121L42 121L42 130L-42 130Z');

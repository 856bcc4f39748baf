// The unmasked faces.
import { HAIR, RUBY, SKIN, WHITE } from '../palette.ts';
import { both, disc, warped } from '../shapes.ts';
import { line, patch, shape } from './pen.ts';

const FRONT = both('M0-36L28-36C33-4 30 18 17 31Q8 40 0 40');
const TURNED = 'M-29-36L27-36Q31-14 29-2Q32 12 24 26Q17 40 7 40C-10 39-31 24-30-2Z';
const EARS = both('M28-6C39-12 38 8 33 14Q32 22 27 18Z');

/** Right halves, from here on. */
const EYES = {
  open: { white: 'M6 3Q14-6 26-1Q17 9 6 3', dark: `M5 4Q12-9 29-3Q14-5 5 4${disc(15, 1, 4)}` },
  calm: { white: 'M6 3Q15-1 26-1Q17 9 6 3', dark: `M5 3Q14-4 29-3Q16 1 5 3${disc(15, 2.6, 3.2)}` },
  lowered: { white: '', dark: 'M5 2Q16 7 28-2Q18 13 5 2' },
};
const BROWS = {
  arched: 'M4-7Q15-21 28-10Q15-16 4-7',
  level: 'M4-8L5-12Q18-18 28-11Q17-13 4-8',
  fierce: 'M3-4L4-9Q16-19 29-16Q16-13 3-4',
};
const MOUTHS = {
  full: 'M0 25Q3 22 5 24Q8 25 11 23Q7 32 0 32',
  smile: 'M0 26Q7 26 12 22Q8 31 0 31',
  firm: 'M0 27L9 27Q5 31 0 31',
  none: '',
};

interface Head {
  eyes: keyof typeof EYES;
  brows: keyof typeof BROWS;
  mouth: keyof typeof MOUTHS;
  /** Looks to the right, in three-quarter view. */
  isTurned?: boolean;
  skin?: string;
  /** The right half of a moustache. */
  whiskers?: string;
}

export function head({ eyes, brows, mouth, isTurned, skin = SKIN, whiskers = '' }: Head): string {
  const seen = (half: string): string =>
    isTurned ? warped(both(half), (x, y) => [0.9 * x + 7 - (x * x) / 150, y]) : both(half);
  return [
    shape(skin, EARS),
    shape(skin, isTurned ? TURNED : FRONT),
    patch('#ee8a7838', seen(disc(19, 16, 6.5))),
    patch(WHITE, seen(EYES[eyes].white)),
    patch(HAIR, seen(EYES[eyes].dark + BROWS[brows] + whiskers)),
    patch(RUBY, seen(MOUTHS[mouth])),
    line(isTurned ? 'M10-5Q9 6 14 14Q13 18 7 18' : both('M0 18Q4 18 6 14'), '#9a5b35', 1.4),
  ].join('');
}

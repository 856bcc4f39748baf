// Bodies, arms and hands.
import { GOLD, OUTLINE, SKIN } from '../palette.ts';
import { stroke } from '../path.ts';
import { both, flipped, put } from '../shapes.ts';
import { line, shape } from './pen.ts';

export const BROAD = both('M0 50L20 50Q40 56 58 58Q66 80 48 100Q42 116 42 130L0 130');
export const SLENDER = both('M0 50L16 50Q32 57 48 59Q56 80 42 98Q32 114 34 130L0 130');

export const neck = (skin = SKIN): string => shape(skin, both('M0 24L14 24Q12 46 24 53L0 76'));

/** Each rises from its wrist, with its thumb on the left. */
const HANDS = {
  fist: ['M-7 2C-13-6-13-20-6-23Q4-26 10-20C13-12 11-4 7 2Z', 'M-3-17L10-17M-3-11L11-11M-2-5L9-5'],
  /** A dancer's, with the fingers bent back. */
  raised: [
    'M-6 2Q-9-8-16-15Q-17-21-12-19L-6-14Q-6-34 12-42Q17-42 14-38Q6-28 8-14Q9-6 6 2Z',
    'M0-18Q1-32 11-39',
  ],
  cupped: [
    'M-7 2Q-9-6-16-15Q-15-20-10-16L-4-11Q10-10 21-19Q27-19 23-13Q16-2 7 2Z',
    'M4-6Q13-7 20-14',
  ],
} as const;
const BRACELET = 'M-9 0L9 0L10 8L-10 8Z';

type Point = [x: number, y: number];

interface Arm {
  shoulder: Point;
  elbow: Point;
  wrist: Point;
  hand: keyof typeof HANDS;
  sleeve?: string;
  skin?: string;
  width?: number;
  /** Drawn over the sleeve and under the hand. */
  holds?: string;
}

export function arm({
  shoulder,
  elbow,
  wrist,
  hand,
  skin = SKIN,
  sleeve = skin,
  width = 15,
  holds = '',
}: Arm): string {
  const degrees = (Math.atan2(wrist[0] - elbow[0], elbow[1] - wrist[1]) * 180) / Math.PI;
  const atWrist = (path: string): string =>
    put(shoulder[0] < 0 ? flipped(path) : path, ...wrist, width / 16, degrees);
  const path = `M${shoulder}L${elbow}L${wrist}`;
  const [outline, fingers] = HANDS[hand];
  return [
    // The outline stops short of the shoulder, so that the arm grows from the body.
    stroke(OUTLINE, width + 2.6, path, 'stroke-linecap="butt"'),
    stroke(sleeve, width, path),
    holds,
    shape(skin, atWrist(outline)),
    line(atWrist(fingers)),
    shape(GOLD, atWrist(BRACELET)),
  ].join('');
}

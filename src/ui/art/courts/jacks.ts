// The jacks are young and have no crown, only a band round the head.
import {
  BRONZE,
  EMERALD,
  GOLD,
  HAIR,
  JADE,
  PALE_GOLD,
  PINK,
  RUBY,
  SAPPHIRE,
  SKIN,
  TAN,
  TEAL,
  WHITE,
} from '../palette.ts';
import { blossom, both, disc, FLAME, fanned, GEM, PETAL, put } from '../shapes.ts';
import { arm, BROAD, neck } from './body.ts';
import { head } from './heads.ts';
import { dots, facingLeft, figure, line, patch, rod, shape, tilted } from './pen.ts';
import { BELT, CHAINS, collar } from './regalia.ts';

const SHORT_HAIR = shape(HAIR, both('M0-54C28-54 38-34 31 2Q28-14 24-22Q12-28 0-26'));

/** A boxer on guard, in the mongkhon, with his fists bound in rope. */
export function boxer(): string {
  const binding = 'M-11 0L11 4M-11 7L11 11M-11 14L11 18M-11 21L11 25';
  return figure(
    shape(TAN, BROAD),
    line(both('M0 76L0 90Q14 100 34 92M0 104L0 116')),
    shape(RUBY, 'M-43 118L43 118L42 130L-42 130Z'),
    neck(TAN),
    tilted(
      5,
      rod(WHITE, 6, 'M-30-28Q-52-26-66-42'),
      shape(RUBY, put(FLAME, -65, -41, 0.7, -44)),
      head({ eyes: 'open', brows: 'fierce', mouth: 'firm', isTurned: true, skin: TAN }),
      SHORT_HAIR,
      shape(HAIR, 'M-22-46Q-26-64-8-62Q4-72 12-62Q30-64 24-44Z'),
      rod(WHITE, 9, 'M-32-25Q2-38 32-27'),
      line('M-24-33L-20-24M-12-36L-8-27M0-37L4-27M12-37L16-27M24-34L27-24', RUBY, 3.5),
    ),
    arm({
      shoulder: [50, 70],
      elbow: [84, 92],
      wrist: [76, 32],
      hand: 'fist',
      skin: WHITE,
      sleeve: TAN,
      width: 21,
    }),
    arm({
      shoulder: [-52, 70],
      elbow: [-74, 114],
      wrist: [-44, 76],
      hand: 'fist',
      skin: WHITE,
      sleeve: TAN,
      width: 21,
    }),
    line(put(binding, 78, 46, 0.9, -8) + put(binding, -53, 87, 0.9, 38), WHITE, 4),
  );
}

/** Sang Thong, the boy who was born in a conch, with a garland round his topknot. */
export function sangThong(): string {
  const conch =
    shape(
      WHITE,
      'M78-50L85-36L92-30L91-24C108-10 98 14 74 32C72 18 54 6 60-14Q62-22 67-24L68-32L73-37Z',
    ) +
    shape(PINK, 'M78 24C74 10 76-6 90-12C98-2 90 14 78 24Z') +
    line('M67-24Q80-19 91-24M69-32Q80-28 90-32M74-38L84-38', BRONZE);
  return figure(
    facingLeft(
      shape(SAPPHIRE, BROAD),
      shape(SKIN, 'M-20 50L20 50L10 130L-10 130Z'),
      line(both('M21 53L11 126'), GOLD, 6),
      patch(PALE_GOLD, both(blossom(38, 76, 13) + blossom(30, 102, 13))),
      BELT,
      arm({
        shoulder: [-52, 70],
        elbow: [-84, 98],
        wrist: [-58, 110],
        hand: 'fist',
        sleeve: SAPPHIRE,
        width: 16,
      }),
      arm({
        shoulder: [52, 70],
        elbow: [82, 98],
        wrist: [76, 42],
        hand: 'cupped',
        sleeve: SAPPHIRE,
        width: 16,
        holds: conch,
      }),
      neck(),
      shape(GOLD, put(GEM, 0, 92, 0.8)),
      tilted(
        -6,
        head({ eyes: 'open', brows: 'arched', mouth: 'smile' }),
        rod(GOLD, 3, 'M-26-66L28-82'),
        shape(HAIR, disc(0, -70, 16)),
        SHORT_HAIR,
        rod(WHITE, 8, 'M-16-55Q0-50 16-55'),
        dots(RUBY, both('M0-52L16-55'), 4),
        shape(GOLD, both(disc(33, 19, 4.5)) + disc(29, -82, 5)),
      ),
    ),
  );
}

/** Phra Aphai Mani, in a head cloth, lost in the music of his flute. */
export function aphaiMani(): string {
  const flute = rod(PALE_GOLD, 7, 'M-12 27L98 46') + dots(BRONZE, 'M28 34L96 46', 3);
  return figure(
    line('M72 16C92 4 66-10 84-24Q94-32 88-44M88 22Q104 10 96-6', PALE_GOLD, 2),
    patch(WHITE, blossom(-80, -20, 20) + blossom(-90, 22, 13) + blossom(70, -44, 14)),
    shape(TEAL, BROAD),
    shape(WHITE, 'M-50 57L-30 53L42 118L42 130L24 130Z'),
    dots(RUBY, 'M-38 58L34 126'),
    neck(),
    rod(GOLD, 5, 'M-20 51Q0 72 20 51'),
    tilted(
      8,
      shape(PALE_GOLD, 'M-30-28Q-58-30-60 4Q-50-4-46-12Q-50 10-40 24Q-38 0-28-14Z'),
      head({ eyes: 'lowered', brows: 'level', mouth: 'firm', isTurned: true }),
      SHORT_HAIR,
      shape(PALE_GOLD, 'M-35-18C-44-50-20-66 4-64Q16-76 32-76Q26-66 27-56Q38-44 34-22Q2-38-35-18Z'),
      line('M-35-28Q-6-36 24-55M-32-42Q-14-48 4-61M4-39Q20-40 33-33', TEAL, 3),
    ),
    arm({
      shoulder: [52, 70],
      elbow: [86, 106],
      wrist: [78, 60],
      hand: 'fist',
      sleeve: TEAL,
      width: 15,
      holds: flute,
    }),
    arm({
      shoulder: [-52, 72],
      elbow: [-16, 112],
      wrist: [36, 54],
      hand: 'fist',
      sleeve: TEAL,
      width: 15,
    }),
  );
}

/** Hanuman, in his white mask, with his trident, under the stars that he yawns. */
export function hanuman(): string {
  const trident =
    rod(GOLD, 5, 'M-80 76L-80 0') +
    shape(
      PALE_GOLD,
      put(both('M0-62L6-38L3-10Q14-12 12-26Q11-36 19-46Q18-34 21-24Q22-2 0 2'), -80, 2),
    );
  const star = both('M0-10L3-3L10 0L3 3L0 10');
  return figure(
    patch(
      PALE_GOLD,
      `${put(star, 62, -52, 0.9) + put(star, 92, -34, 0.6)}M70-24C54-14 62 8 80 4C68 2 64-12 70-24Z`,
    ),
    rod(WHITE, 7, 'M50 122C100 122 104 70 88 44Q80 32 90 26'),
    shape(WHITE, BROAD),
    CHAINS,
    BELT,
    arm({
      shoulder: [52, 70],
      elbow: [78, 104],
      wrist: [50, 108],
      hand: 'fist',
      skin: WHITE,
      width: 18,
    }),
    arm({
      shoulder: [-52, 70],
      elbow: [-74, 108],
      wrist: [-80, 56],
      hand: 'fist',
      skin: WHITE,
      width: 18,
      holds: trident,
    }),
    collar(RUBY),
    tilted(
      -8,
      shape(GOLD, both(put(FLAME, 36, 6, 1.1, 22) + disc(37, 16, 6))),
      shape(WHITE, both('M0-58C30-58 38-26 33 0C40 22 26 50 0 50')),
      line(both('M3-6Q6-20 18-17Q30-14 29 2Q28 10 22 13M28 20Q34 26 28 33'), JADE, 3),
      line(both('M8-10Q16-14 24-8M0 6Q6 6 10 12'), RUBY, 1.6),
      shape(PALE_GOLD, both(disc(15, -1, 7))),
      patch(HAIR, both(`${disc(14, -1, 4.2)}M1 12L6 12L3 17Z`)),
      shape(RUBY, both('M0 22Q12 23 24 17C26 34 14 44 0 44')),
      patch(WHITE, both('M0 23Q10 24 20 20L17 32L13 27L0 28M0 42L0 38L8 37L11 33L13 38Q7 42 0 42')),
      shape(PALE_GOLD, fanned(put(PETAL, 0, 0, 0.5), 0, 30, 66, [-26, -13, 13, 26, 0])),
      rod(GOLD, 9, 'M-32-25Q0-40 32-25'),
      dots(EMERALD, both('M0-32Q16-32 32-25'), 4),
    ),
  );
}

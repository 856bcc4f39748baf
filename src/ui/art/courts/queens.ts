// Every queen has long hair, a low crown, earrings and a sash.
import {
  EMERALD,
  GOLD,
  HAIR,
  JADE,
  PALE_GOLD,
  PINK,
  PLUM,
  RUBY,
  SAPPHIRE,
  SKIN,
  SKY,
  TEAL,
  WHITE,
} from '../palette.ts';
import { blossom, both, disc, FLAME, fanned, GEM, PETAL, put } from '../shapes.ts';
import { arm, neck, SLENDER } from './body.ts';
import { head } from './heads.ts';
import { dots, facingLeft, figure, line, patch, rod, shape, tilted } from './pen.ts';
import { collar, tiers } from './regalia.ts';

const LONG_HAIR = shape(HAIR, both('M0-54C48-54 40-4 45 24Q49 46 58 66L0 66'));
const PARTING = patch(HAIR, both('M0-46L30-42L35 6Q27-22 0-30'));
const EARRINGS = shape(GOLD, both(disc(32, 15, 4) + put(PETAL, 33, 39, 0.68)));
const NECKLACE =
  shape(GOLD, both('M0 60Q14 59 18 49L27 53Q22 68 6 69L0 78')) +
  dots(RUBY, both('M0 66Q16 64 22 54'), 3);

/** The sabai, which goes over one shoulder. */
function sash(colour: string, border = GOLD): string {
  return [
    shape(SKIN, SLENDER),
    shape(colour, 'M26 54L49 59Q56 80 42 98Q32 114 34 130L-34 130Q-32 114-44 94Q0 88 26 54Z'),
    line('M27 57Q2 90-41 96M46 76Q20 116-31 123', border, 4),
    dots(WHITE, 'M38 64Q12 102-35 109', 3),
  ].join('');
}

/** Manora the kinnari, winged, dancing in her long golden nails. */
export function manora(): string {
  const feathers = (radius: number, size: number, angles: number[]): string =>
    both(fanned(put('M0 0C-8-10-6-24 2-32C6-22 7-10 0 0Z', 0, 0, size), 30, 54, radius, angles));
  const dancing =
    arm({ shoulder: [44, 68], elbow: [82, 96], wrist: [76, 50], hand: 'raised', width: 13 }) +
    line('M84 17Q88 6 98 4M79 20Q80 6 88-2M74 26Q71 12 77 0', GOLD, 2.6);
  return figure(
    shape(WHITE, feathers(48, 2, [9, 18, 27, 36])),
    shape(PINK, feathers(22, 1.6, [14, 30, 46, 62, 78])),
    tilted(6, LONG_HAIR),
    shape(TEAL, SLENDER),
    line(both('M0 84L36 108M0 100L32 122M0 116L18 128M20 84L-20 112M40 86L-20 128'), PALE_GOLD, 2),
    dancing,
    facingLeft(dancing),
    neck(),
    collar(RUBY),
    tilted(
      6,
      head({ eyes: 'open', brows: 'arched', mouth: 'full' }),
      PARTING,
      EARRINGS,
      shape(
        PALE_GOLD,
        fanned(put(PETAL, 0, 0, 1.05), 0, -18, 28, [-66, 66, -44, 44, -22, 22]) +
          put(PETAL, 0, -44, 1.6),
      ),
      patch(
        TEAL,
        fanned(put(PETAL, 0, 0, 0.48), 0, -18, 36, [-66, 66, -44, 44, -22, 22]) +
          put(PETAL, 0, -54, 0.85),
      ),
      shape(GOLD, both('M0-51Q28-50 39-24L33-16Q22-36 0-36')),
      dots(RUBY, both('M0-43Q23-43 34-23')),
    ),
  );
}

/** Mekhala, whose crystal ball makes the lightning. */
export function mekhala(): string {
  const ball =
    patch(PALE_GOLD, fanned('M-3 0L0-10L3 0Z', 77, -22, 17, [0, 45, 90, 135, 225, 270, 315])) +
    shape(SKY, disc(77, -22, 15)) +
    patch(WHITE, disc(72, -27, 5));
  return figure(
    patch(PALE_GOLD, 'M-70-58L-94-12L-80-14L-96 34L-62-26L-77-23Z'),
    tilted(
      -7,
      shape(
        HAIR,
        'M0-54C46-54 40 0 42 50L-20 62Q-52 80-84 58Q-58 60-60 44Q-70 46-78 38C-34 34-58-54 0-54Z',
      ),
    ),
    arm({ shoulder: [-44, 68], elbow: [-70, 108], wrist: [-34, 112], hand: 'raised', width: 13 }),
    sash(SAPPHIRE),
    arm({
      shoulder: [44, 68],
      elbow: [80, 62],
      wrist: [75, 6],
      hand: 'cupped',
      width: 13,
      holds: ball,
    }),
    neck(),
    NECKLACE,
    shape(WHITE, both('M38 130Q34 114 50 114Q54 98 72 104Q84 90 96 104L104 104L104 130Z')),
    line(both('M54 122Q62 114 68 122M78 114Q88 106 92 118'), TEAL, 1.6),
    tilted(
      -7,
      head({ eyes: 'open', brows: 'arched', mouth: 'full', isTurned: true }),
      PARTING,
      EARRINGS,
      shape(GOLD, both(put(FLAME, 25, -44, 0.95, 28))),
      shape(PALE_GOLD, both('M0-92Q4-79 11-74L14-81Q24-64 12-48L0-48')),
      patch(RUBY, put(PETAL, 0, -56, 0.8)),
      shape(GOLD, both('M0-53Q20-53 34-42L32-32Q18-42 0-41')),
      dots(SAPPHIRE, both('M0-47Q18-47 31-38'), 4),
    ),
  );
}

/** Sida, in the tiered rat klao, with a lotus. */
export function sida(): string {
  const lotus =
    rod(JADE, 3, 'M60 126C66 84 80 60 76 8') +
    shape(PINK, fanned(put(PETAL, 0, 0, 1.05), 76, 10, 0, [-66, 66, -34, 34])) +
    shape('#fde0e4', put(PETAL, 76, 11, 1.35));
  return figure(
    facingLeft(
      rod(JADE, 2.5, 'M-84 128Q-90 80-82 44'),
      shape(PINK, put(PETAL, -82, 46, 1, 6)),
      shape(JADE, 'M-80 108L-100 96C-110 124-56 130-58 104Q-62 90-88 92Z'),
      tilted(7, LONG_HAIR),
      rod(SKIN, 13, 'M-44 68L-52 123'),
      sash(WHITE),
      arm({
        shoulder: [46, 70],
        elbow: [58, 118],
        wrist: [72, 80],
        hand: 'fist',
        width: 13,
        holds: lotus,
      }),
      neck(),
      collar(EMERALD),
      tilted(
        7,
        head({ eyes: 'lowered', brows: 'arched', mouth: 'full', isTurned: true }),
        PARTING,
        EARRINGS,
        tiers(-56, [
          [15, 12],
          [10, 10],
          [5, 22],
        ]),
        shape(GOLD, both('M0-64L6-55L13-62L18-53L28-61L29-50L41-54Q40-40 32-33Q16-43 0-42')),
        dots(RUBY, both('M0-49Q18-49 33-42'), 4),
        shape(WHITE, blossom(-38, -16, 24)),
        patch(GOLD, disc(-38, -16, 3.5)),
      ),
    ),
  );
}

/** Suphannamatcha, the golden mermaid, crowned with a shell and pearls. */
export function suphannamatcha(): string {
  const crest = 'M-18 12Q-14-10 4-10Q16-8 12 2Q6-4 3 2Q6 10 18 12Z';
  return figure(
    shape(PALE_GOLD, 'M80 4C56-4 56-34 62-52Q66-34 80-26Q90-34 100-54C106-26 100-4 80 4Z'),
    line('M79-2Q68-16 65-34M80-2L80-20M82-2Q94-16 97-36'),
    shape(GOLD, 'M30 128C60 100 78 60 74 0L86 0C106 50 104 100 88 128Z'),
    line(
      'M76 30Q81 38 86 30Q90 36 94 30M73 50Q79 58 85 50Q91 58 98 50M66 70Q74 78 82 70Q90 78 98 70M58 90Q68 98 77 90Q87 98 97 90',
    ),
    line(disc(-80, -34, 7) + disc(-92, -12, 4) + disc(-72, -56, 3.5), SKY, 1.6),
    tilted(
      -5,
      shape(
        HAIR,
        'M0-54C50-54 36-6 46 16Q54 34 44 60L-50 84C-72 60-46 44-50 20C-52-10-46-54 0-54Z',
      ),
    ),
    rod(SKIN, 13, 'M44 68L52 120'),
    sash(PLUM, PALE_GOLD),
    arm({ shoulder: [-44, 68], elbow: [-76, 100], wrist: [-76, 52], hand: 'raised', width: 13 }),
    neck(),
    dots(WHITE, both('M0 66Q18 64 22 52'), 6),
    shape(TEAL, [-86, -51, -17, 17, 51, 86].map((x) => put(crest, x, 118)).join('')),
    tilted(
      -5,
      head({ eyes: 'calm', brows: 'arched', mouth: 'full' }),
      patch(HAIR, 'M-34 8L-32-44L30-44L35 4Q28-14 14-30Q-6-14-26-14Z'),
      EARRINGS,
      shape(PINK, fanned('M0 0L-9-30Q0-46 9-30Z', 0, -40, 4, [-56, 56, -28, 28, 0])),
      shape(GOLD, both('M0-60Q8-50 18-50Q30-52 38-56Q38-40 32-32Q16-42 0-40')),
      dots(WHITE, both('M10-45Q22-45 32-40'), 4),
      patch(TEAL, put(GEM, 0, -42, 0.45)),
    ),
  );
}

// Every king has a tall spire, flames at his ears and pointed shoulders.
import {
  EMERALD,
  GOLD,
  HAIR,
  JADE,
  PALE_GOLD,
  PLUM,
  RUBY,
  SAPPHIRE,
  SKY,
  TAN,
  TEAL,
  WHITE,
} from '../palette.ts';
import { both, disc, FLAME, fanned, GEM, PETAL, put } from '../shapes.ts';
import { arm, BROAD, neck } from './body.ts';
import { head } from './heads.ts';
import { dots, facingLeft, figure, line, patch, rod, shape, tilted } from './pen.ts';
import { CHAINS, collar, diadem, EAR_FLAMES, EPAULETTES, tiers } from './regalia.ts';

const BROCADE = dots(PALE_GOLD, both('M46 84L22 104M42 100L30 110M38 116L36 118'), 3);

/** King Chanok, white-bearded, in a crown like a gourd, with the sword of state. */
export function chanok(): string {
  const sword =
    shape(WHITE, 'M-82-70Q-70-50-75-20L-76 36L-88 36L-89-20Q-94-50-82-70Z') +
    line('M-82-52L-82 34') +
    shape(GOLD, put(both('M0 0L8 0Q13 0 16-7Q18 8 4 10L4 42L8 48L0 57'), -82, 32));
  return figure(
    shape(PLUM, BROAD),
    BROCADE,
    CHAINS,
    arm({
      shoulder: [52, 70],
      elbow: [74, 114],
      wrist: [40, 116],
      hand: 'fist',
      sleeve: PLUM,
      width: 18,
    }),
    collar(EMERALD),
    EPAULETTES,
    arm({
      shoulder: [-58, 84],
      elbow: [-76, 118],
      wrist: [-82, 70],
      hand: 'fist',
      sleeve: PLUM,
      width: 18,
      holds: sword,
    }),
    head({ eyes: 'calm', brows: 'level', mouth: 'none' }),
    EAR_FLAMES,
    shape(WHITE, both('M0 24Q20 26 30 6C36 40 16 62 0 84')),
    line(both('M22 34Q18 52 8 62M10 42Q9 52 4 58'), '#b9ab94'),
    patch(RUBY, both('M0 26L8 26Q5 33 0 33')),
    shape(WHITE, both('M0 20Q8 17 14 22Q21 25 26 19Q25 33 11 29Q4 28 0 25')),
    tiers(-86, [
      [9, 8],
      [5, 34],
    ]),
    shape(GOLD, both('M0-38L27-38C42-58 20-66 11-69C24-76 14-87 0-87')),
    patch(
      EMERALD,
      fanned(put(PETAL, 0, 0, 0.5), 0, -100, -52, [-20, 0, 20]) + put(GEM, 0, -72, 0.4),
    ),
    line('M-11-69L11-69'),
    diadem(),
  );
}

/** The king of the nagas, between his serpents, with his jewel. */
export function nagaKing(): string {
  const serpents = (path: string): string =>
    both(put(path, 54, -46, 1, -4) + put(path, 76, 0, 1.05, 14));
  const jewel =
    shape(PALE_GOLD, put(FLAME, -1, 106, 1)) +
    shape(SKY, disc(0, 99, 11)) +
    patch(WHITE, disc(-3, 96, 3.5));
  const hand = arm({
    shoulder: [54, 72],
    elbow: [70, 114],
    wrist: [28, 113],
    hand: 'cupped',
    sleeve: TEAL,
    skin: TAN,
    width: 17,
  });
  return figure(
    shape(GOLD, serpents(put(FLAME, -2, -7, 0.7, -8) + put(FLAME, -6, 8, 0.5, -64))),
    rod(JADE, 18, both('M52 14Q52 40 36 60')),
    shape(WHITE, serpents('M7-2L20-7L18-1L15-2L16 3L19 1L19 7Z')),
    shape(
      JADE,
      serpents(
        'M-16 66C-18 42 4 28 1 14Q-10 8-8-4Q-4-12 6-11Q14-10 20-13Q24-15 25-20Q29-10 20-5L8 0L20 6Q18 11 12 10C24 28 2 44 4 66',
      ),
    ),
    dots(PALE_GOLD, serpents('M9 15C14 30-2 42-2 60'), 4),
    shape(PALE_GOLD, serpents('M-2-6Q5-10 10-6Q3 0-2-6Z')),
    patch(HAIR, serpents(disc(4.5, -5.5, 2))),
    shape(TEAL, BROAD),
    line(both('M14 96Q22 104 30 96Q38 104 46 96M22 106Q30 114 38 106'), PALE_GOLD, 1.6),
    hand,
    facingLeft(hand),
    neck(TAN),
    collar(RUBY),
    EPAULETTES,
    jewel,
    head({
      eyes: 'open',
      brows: 'fierce',
      mouth: 'firm',
      skin: TAN,
      whiskers: 'M0 21Q10 18 16 23Q21 27 20 37Q16 27 9 26L0 24M0 34L6 34Q5 44 0 50',
    }),
    EAR_FLAMES,
    tiers(
      -40,
      [
        [22, 16],
        [16, 15],
        [10, 13],
        [5, 44],
      ],
      EMERALD,
    ),
    diadem(SKY),
  );
}

/** Phra Ram, in the tall chada, with his bow and an arrow. */
export function phraRam(): string {
  const bow =
    line('M74-68L74 124', PALE_GOLD) +
    rod(GOLD, 5, 'M80-78Q68-72 78-56C104-20 98 10 88 30C100 60 100 90 78 116Q72 122 76 127');
  const arrow =
    rod(PALE_GOLD, 2.5, 'M-56 126L-86-26') + shape(WHITE, put(PETAL, -85, -20, 1.1, -11));
  return figure(
    shape(EMERALD, BROAD),
    BROCADE,
    CHAINS,
    neck(),
    collar(RUBY),
    EPAULETTES,
    arm({
      shoulder: [58, 84],
      elbow: [76, 110],
      wrist: [89, 48],
      hand: 'fist',
      sleeve: EMERALD,
      width: 17,
      holds: bow,
    }),
    arm({
      shoulder: [-58, 84],
      elbow: [-86, 116],
      wrist: [-62, 108],
      hand: 'fist',
      sleeve: EMERALD,
      width: 17,
      holds: arrow,
    }),
    tilted(
      -3,
      head({
        eyes: 'calm',
        brows: 'arched',
        mouth: 'smile',
        isTurned: true,
        whiskers: 'M0 21Q8 19 13 21Q18 21 21 15Q20 26 11 24L0 24',
      }),
      EAR_FLAMES,
      tiers(-40, [
        [28, 15],
        [21, 13],
        [15, 12],
        [10, 10],
        [5, 40],
      ]),
      diadem(),
      dots(WHITE, 'M-41 14L-42 44', 5),
      shape(RUBY, put(PETAL, -42, 60, 0.5)),
    ),
  );
}

/** Thotsakan, the giants' king, in his green mask, with more faces in his crown, and a mace. */
export function thotsakan(): string {
  const onFaces = (path: string): string =>
    [-19, 19, 0].map((x) => put(path, x, -60)).join('') + put(path, 0, -88, 0.85);
  const mace =
    rod(GOLD, 6, 'M82 110L82 10') +
    shape(GOLD, put(both('M0-76L4-62Q14-56 12-40L7 0L11 5L0 8'), 82, 8)) +
    line('M73-42L93-34M71-32L92-22M73-19L90-10M75-6L89 1', RUBY, 2.5);
  return figure(
    shape(RUBY, BROAD),
    BROCADE,
    CHAINS,
    arm({
      shoulder: [-56, 78],
      elbow: [-84, 114],
      wrist: [-86, 58],
      hand: 'raised',
      sleeve: RUBY,
      skin: JADE,
      width: 18,
    }),
    neck(JADE),
    collar(SAPPHIRE),
    EPAULETTES,
    arm({
      shoulder: [58, 86],
      elbow: [76, 118],
      wrist: [82, 68],
      hand: 'fist',
      sleeve: RUBY,
      skin: JADE,
      width: 18,
      holds: mace,
    }),
    EAR_FLAMES,
    shape(JADE, both('M0-34L31-34C36-10 40 14 32 30Q22 46 0 46')),
    shape(WHITE, both(disc(16, 1, 8.5))),
    patch(HAIR, both(`${disc(15, 1, 4.5)}M2 1Q6-16 18-14Q26-13 32-21Q32-5 19-6Q9-6 2 1`)),
    line(
      both('M0 17Q5 19 8 16Q12 11 5 8M11 18Q22 11 28 17Q33 21 29 25M0 41Q6 41 9 39'),
      PALE_GOLD,
      1.8,
    ),
    shape(RUBY, both('M0 22Q12 21 22 22Q30 30 24 37Q12 35 0 36')),
    shape(WHITE, both('M0 26L19 25L19 32L0 33')),
    line(both('M0 26L0 33M7 26L7 32')),
    shape(WHITE, both('M14 32Q20 24 20 12Q28 24 22 33Z')),
    tiers(-97, [
      [9, 8],
      [5, 24],
    ]),
    shape(GOLD, both('M0-40L31-40L33-72L16-78L13-98L0-98')),
    shape(JADE, onFaces(disc(0, 0, 9.5))),
    patch(WHITE, onFaces(both(disc(4, -2, 2.8)))),
    patch(HAIR, onFaces(both(`${disc(3.6, -1.4, 1.4)}M0-2L8-7L8-4Z`))),
    line(onFaces('M-5 5Q0 3 5 5'), WHITE, 2),
    dots(RUBY, both('M0-74L26-71')),
    shape(GOLD, both('M0-48Q20-48 36-40L34-20Q18-28 0-21')),
    dots(RUBY, both('M13-35Q22-35 32-30'), 4.5),
    shape(EMERALD, put(GEM, 0, -24, 0.7)),
  );
}

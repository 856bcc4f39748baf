/**
 * The three court figures, as right halves for `mirror`. The origin is between the eyes; the chin
 * is at y = 40, the king's spire at -130, and the bust ends at 96.
 */
export interface Figure {
  /** What stands behind the figure on a full card, in gold and in the suit's ink. */
  regalia: [gold: string, ink: string];
  hair: string;
  robe: string;
  /** Dark marks on the face besides the eyes and brows. */
  marks: string;
  gold: string;
  /** Lines cut into the gold. */
  chasing: string;
  jewels: string;
  pearls: string;
}

export const HEAD = 'M0-32L29-32C32 0 29 21 15 33Q7 40 0 40M0 40Q7 40 14 34Q13 50 26 55L0 84';
export const EYES = 'M4-7Q14-19 27-11Q15-15 4-7M6 4Q13-6 27-2Q22-1 19 0C19 7 11 7 11 1';
export const NOSE = 'M0 19Q4 19 6 15M7 4Q17 8 24-1';
export const LIPS = 'M0 26Q3 23 5 25L11 24Q6 32 0 32';

/** A young warrior: topknot, headband, open vest, and a pair of swords on his back. */
const JACK: Figure = {
  regalia: ['M52 46L98-20Q112-40 128-48Q122-28 108-12L62 52', 'M62 14L88 32L84 38L58 20'],
  hair: 'M0-92C22-92 22-66 10-60C38-54 40-24 32 6L0 6',
  robe: 'M0 96L0 60L26 52C60 58 80 60 86 96',
  marks: '',
  gold:
    'M0-52Q4-42 11-38Q24-36 35-30L34-17Q18-25 0-22M0-68L14-68L12-58L0-58' +
    'M31-6C42-12 40 12 29 15M0 80L22 50L34 54L0 96M58 58Q84 58 92 80Q74 86 58 58',
  chasing: '',
  jewels: 'M0-42L6-32L0-25',
  pearls: 'M13-31Q24-29 33-24M44 62L20 94',
};

/** A queen in a rat klao tiara, with long hair, between two lotuses. */
const QUEEN: Figure = {
  regalia: ['M104 96L104 10L107 10L107 96', 'M105 12C84 0 98-20 105-32C112-20 126 0 105 12'],
  hair: 'M0-56C50-56 40 0 46 30Q50 50 60 62L0 62',
  robe: 'M0 96L0 60L26 54C56 60 72 62 78 96',
  marks: 'M0-33L31-33L31-2Q28-22 0-29',
  gold:
    'M0-112Q3-88 10-80L7-76L15-68L12-62Q22-64 28-76Q32-62 26-54Q36-54 42-62Q42-44 31-36Q16-44 0-44' +
    'M33 10L40 26L33 38L27 26M0 68Q16 66 22 52L42 58Q34 84 10 86L0 96',
  chasing: 'M0-62L12-62M0-76L7-76',
  jewels: 'M0-60L6-53L0-46M0 73L7 82L0 91',
  pearls: 'M11-51Q22-49 32-44M32 60Q26 74 10 78',
};

/** A king in a tall chada, with flames at his ears and shoulders, between tiered parasols. */
const KING: Figure = {
  regalia: ['M110 96L110-40L113-40L113 96', 'M111-30L124-16L98-16M111-16L130 2L92 2'],
  hair: 'M0-30L33-30L33 20L0 20',
  robe: 'M0 96L0 60L26 52C60 58 84 60 90 96',
  marks: 'M0 20Q9 19 13 22Q18 22 21 16Q20 27 11 25L0 23M0 35L4 35L0 47',
  gold:
    'M0-134L4-96L9-90L6-86L14-77L11-73L21-63L17-59L29-48L26-44L36-40L33-16Q14-26 0-18' +
    'M32-14Q46-22 48-48Q60-28 49-12Q56-14 60-22Q60 2 44 8Q44 24 32 32Q36 20 29 14' +
    'M0 64Q16 62 21 50L44 56Q36 80 12 84L0 96M52 58Q84 56 96 30Q102 62 84 78Q66 74 52 58',
  chasing: 'M0-86L6-86M0-73L11-73M0-59L17-59M0-44L26-44',
  jewels: 'M0-41L7-32L0-23M0 70L8 80L0 90',
  pearls: 'M12-33Q22-33 31-28M33 59Q26 72 10 75',
};

export const FIGURES = [JACK, QUEEN, KING];

/**
 * A court figure, as right halves for `mirror`. The origin is between the eyes; the chin is at
 * y = 40, the tip of the king's spire at -126, and the bust ends at 98.
 */
export interface Figure {
  /** What stands on either side of the figure on a full card. */
  regalia: { gold: string; ink: string };
  hair: string;
  robe: string;
  /** Brows, and any hair that lies over the face. */
  brows: string;
  gold: string;
  /** Lines cut into the gold. */
  chasing: string;
  /** Lips and rubies. */
  red: string;
  pearls: string;
  /** Rows of gold dots on the robe. */
  brocade: string;
}

const FACE = 'M0-32L29-32C32 0 30 21 16 33Q8 40 0 40';
const NECK = 'M0 40Q8 40 16 33Q15 48 28 54L0 88';
export const HEAD = FACE + NECK;
export const EYE_WHITES = 'M6 4Q13-5 25-1Q17 9 6 4';
export const EYES = 'M6 4Q12-6 28-3Q24 0 19 0C20 8 10 8 11 1';
/** Stands in for the lips where they are too small to colour. */
export const SMILE = 'M0 27L10 25Q5 31 0 31';
export const NOSE = 'M0 19Q4 19 6 15';

/** A young warrior: topknot, headband, open vest and a pair of swords. */
const JACK: Figure = {
  regalia: {
    gold: 'M115 50C118 14 116-12 108-38C130-22 132 14 127 50M106 50L136 50L130 58L112 58',
    ink: 'M116 58L126 58L126 98L116 98',
  },
  hair: 'M0-96C24-96 22-70 10-62C38-56 41-24 32 6L0 6',
  robe: 'M0 98L0 60L28 52C64 56 88 58 94 98',
  brows: 'M5-6L5-10Q18-17 28-11Q17-12 5-6M27-20L32-20L31 6',
  gold:
    'M0-58Q4-44 12-40Q24-38 35-32L34-18Q18-26 0-23M0-71L15-71L12-60L0-60' +
    'M35-28C58-26 46 2 66 12C42 14 48-12 34-19M38-14C50 0 42 20 54 32C36 26 44 4 38-14' +
    'M31-4C42-10 40 12 29 16Q32 6 31-4M0 84L24 49L38 53L4 98L0 98M58 56Q82 58 98 46Q102 70 90 82Q66 78 58 56',
  chasing: 'M68 63Q84 68 94 58M75 71Q86 75 95 68',
  red: 'M0-45L6-34L0-26M0 26Q5 25 11 24Q6 30 0 30',
  pearls: 'M12-32Q24-30 33-25M29 56L6 87',
  brocade: 'M46 62L20 97M56 70L37 96M66 82L56 96',
};

/** A queen in a rat klao tiara, with long hair, between two lotuses. */
const QUEEN: Figure = {
  regalia: {
    gold: 'M116 98C104 60 122 40 116 10L120 10C126 40 108 60 120 98M114 72Q116 48 140 42Q138 68 114 72',
    ink:
      'M118 14Q92 16 88-10Q110-10 118 14Q126-10 148-10Q144 16 118 14' +
      'M118 12Q96 0 99-26Q116-18 118 12Q120-18 137-26Q140 0 118 12M118 12Q96-16 118-40Q140-16 118 12',
  },
  hair: 'M0-56C50-56 40 0 47 28Q52 48 62 62L0 62',
  robe: 'M0 98L0 60L28 54C58 60 78 60 84 98',
  brows: 'M4-7Q14-19 27-11Q15-16 4-7M0-33L31-33L31 0Q28-20 0-28',
  gold:
    'M0-114Q3-90 10-82L7-78L15-69L12-63Q22-65 28-78Q33-63 26-54Q37-54 44-63Q44-42 32-34Q16-43 0-43' +
    'M33 10L41 26L33 39L26 26L33 10M0 68Q18 66 24 51L46 58Q38 84 10 87L0 98',
  chasing: 'M0-63L12-63M0-78L7-78M0-69L15-69',
  red: 'M0-61L6-53L0-45M0 73L7 82L0 91M33 20L36 26L33 32L30 26M0 25Q3 22 5 24L10 24Q6 32 0 32',
  pearls: 'M11-50Q24-48 35-42M35 61Q28 75 10 78',
  brocade: 'M54 66Q46 88 24 95M66 72Q60 88 48 96',
};

/** A king in a tall chada, with flames at his ears and shoulders, between tiered parasols. */
const KING: Figure = {
  regalia: {
    gold: 'M122 98L122-26L124-44L126-26L126 98',
    ink:
      'M124-34L134-26L134-19L114-19L114-26L124-34M124-16L140-8L140 0L108 0L108-8L124-16' +
      'M124 3L147 12L147 21L101 21L101 12L124 3',
  },
  hair: 'M0-30L33-30L31 14L0 14',
  robe: 'M0 98L0 60L28 52C62 58 88 58 94 98',
  brows: 'M4-6Q14-20 28-11Q15-14 4-6M0 21Q9 20 13 22Q18 22 21 16Q20 27 11 25L0 24',
  gold:
    'M0-126L4-96L9-90L6-86L14-77L11-73L21-63L17-59L29-48L26-44L36-40L33-17Q14-27 0-19' +
    'M33-17Q46-24 47-52Q60-30 49-13Q57-15 62-26Q62 2 44 8Q45 24 32 33Q36 20 29 14L33-17' +
    'M0 64Q18 62 23 49L46 56Q38 82 12 86L0 98M54 57Q84 56 96 30Q104 64 88 80Q66 76 54 57',
  chasing:
    'M0-86L6-86M0-73L11-73M0-59L17-59M0-44L26-44M37 4Q36-10 46-20M66 63Q84 62 94 48M76 71Q88 70 96 60',
  red: 'M0-42L7-32L0-23M0-57L4-51L0-46M0-71L3-66L0-61M0 70L8 80L0 90M0 27L8 26Q5 31 0 31',
  pearls: 'M12-33Q22-33 32-28M9-51L24-50M35 59Q28 73 10 76',
  brocade: 'M52 68Q44 88 24 95M64 78Q58 90 48 96',
};

/** In rank order. */
export const FIGURES = [JACK, QUEEN, KING];

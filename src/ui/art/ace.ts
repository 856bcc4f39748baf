import { INK, IVORY } from './colours.ts';
import { beads, fourfold, outlined } from './ornament.ts';
import { BRONZE, GOLD } from './palette.ts';
import { place, stroke } from './path.ts';
import { pip } from './suits.ts';

/** A prajam yam, the four-petalled flower, each petal edged with kranok flames. */
const PETALS = fourfold(
  'M0-134C4-120 16-118 19-106Q26-108 27-117C38-108 37-98 35-93Q44-94 47-103C58-90 56-70 44-60L0-60',
);
const PETAL_HEARTS = fourfold('M0-114C4-102 16-102 17-90Q18-82 12-74L0-74');
const CURLS = fourfold(
  'M35-93C30-86 22-84 25-77M19-106Q17-103 17-101M49-79Q44-86 38-82Q34-77 40-74',
);
const SEPALS = fourfold('M40-62C56-80 68-70 82-82L40-40');
const disc = (radius: number) => `M0 ${-radius}A${radius} ${radius} 0 1 1-.1 ${-radius}Z`;

/** A large suit sign at the heart of a gold flower, centred at height y. */
export function ace(suit: number, y: number): string {
  const flower = [
    outlined(INK, INK, 1, SEPALS),
    outlined(GOLD, BRONZE, 1.2, PETALS),
    outlined(INK, IVORY, 2, PETAL_HEARTS),
    stroke(BRONZE, 1.2, CURLS),
    outlined(GOLD, BRONZE, 1.2, disc(78)),
    outlined(IVORY, BRONZE, 1.2, disc(69)),
    beads(IVORY, 5, disc(73.5)),
  ];
  return `<g ${place(50, y, 0.32)}>${flower.join('')}</g>${pip(suit, 50, y, 32)}`;
}

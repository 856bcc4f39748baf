import { rulesOf } from '../engine/compile.ts';
import { GAME_IDS, type GameId } from '../engine/games.ts';
import { PREVIEW_SIZE } from '../protocol/site.ts';
import back from '../ui/art/backs/lacquer.svg?raw';
import { IVORY, inkOf } from '../ui/art/colours.ts';
import { faceMarkup } from '../ui/art/face.ts';
import { illustrate } from '../ui/art/illustrations.ts';
import { exampleDeal } from '../ui/rules/examples.ts';
import { piecesOf } from '../ui/rules/pieces.ts';

const BOARD = { width: 1_000, height: 860 };
const MARGIN = 36;
const CORNER = 0.08;
const BACK_GROUND = '#961a22';
const FELT = `<radialGradient id="felt" r=".8"><stop offset=".35" stop-color="#15694d"/><stop offset="1" stop-color="#0b4634"/></radialGradient>`;

/** A deal of the game on the table, as SVG. It has no words, so it suits every language. */
export function drawPreview(game: GameId): string {
  const rules = rulesOf(game);
  const { width, height } = PREVIEW_SIZE;
  // Relatives are laid out alike, so each gets a deal of its own.
  const position = exampleDeal(rules, GAME_IDS.indexOf(game) + 1);
  const picture = piecesOf(rules, position, rules.piles, BOARD);
  const cards = picture.pieces.map(({ shows, x, y, width, height }) => {
    const box = `x="${x}" y="${y}" width="${width}" height="${height}"`;
    const paper = (paint: string): string => `<rect ${box} rx="${width * CORNER}" ${paint}/>`;
    if (shows === 'slot') return paper('fill="none" stroke="#f0ca6e" opacity=".55"');
    const print =
      shows === 'back' ? back : faceMarkup(shows, picture.face, inkOf(shows, false), illustrate);
    // Each is a document of its own, so their ids cannot meet.
    const address = `data:image/svg+xml;base64,${btoa(print)}`;
    return (
      paper(`fill="${shows === 'back' ? BACK_GROUND : IVORY}"`) +
      `<image ${box} preserveAspectRatio="none" href="${address}"/>` +
      paper('fill="none" stroke="#0007"')
    );
  });
  const frame = `x="${MARGIN}" y="${MARGIN}" width="${width - 2 * MARGIN}" height="${height - 2 * MARGIN}"`;
  const fitted = `${frame} viewBox="-1 -1 ${picture.width + 2} ${picture.height + 2}"`;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${FELT}` +
    `<rect width="100%" height="100%" fill="url(#felt)"/><svg ${fitted}>${cards.join('')}</svg></svg>`
  );
}

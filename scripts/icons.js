// Draws the PNG icons from icon.svg. Run `npm run make -- icons` after changing it.
import { mkdir, readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';

const PUBLIC = new URL('../public/', import.meta.url);
const FOLDER = new URL('icons/', PUBLIC);
/** Five flat colours and the steps that smooth their edges. */
const PALETTE_SIZE = 16;

/**
 * @typedef {object} Icon
 * @property {string} name
 * @property {number} sizePx
 * @property {number} [emblemScale] Set where the system cuts its own shape out of a full square.
 */

/** @type {Icon[]} */
const ICONS = [
  { name: 'icon-192.png', sizePx: 192 },
  { name: 'icon-512.png', sizePx: 512 },
  // A mask may remove everything outside a circle 80% as wide as the icon.
  { name: 'maskable-512.png', sizePx: 512, emblemScale: 0.8 },
  { name: 'apple-touch-icon.png', sizePx: 180, emblemScale: 0.94 },
];

/**
 * @param {string} master
 * @param {Icon} icon
 */
function drawing(master, { sizePx, emblemScale }) {
  const sized = master.replace('<svg ', `<svg width="${sizePx}" height="${sizePx}" `);
  if (emblemScale === undefined) return sized;
  // The first rounded rectangle is the felt.
  return sized.replace(/ rx="\d+"/, '').replace('id="emblem"', `transform="scale(${emblemScale})"`);
}

const master = await readFile(new URL('icon.svg', import.meta.url), 'utf8');
await mkdir(FOLDER, { recursive: true });
for (const icon of ICONS) {
  const { size } = await sharp(Buffer.from(drawing(master, icon)))
    .png({ colours: PALETTE_SIZE, dither: 0, effort: 10, compressionLevel: 9 })
    .toFile(fileURLToPath(new URL(icon.name, FOLDER)));
  console.log(`${icon.name}: ${size} bytes`);
}

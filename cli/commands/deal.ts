import { parseArgs } from 'node:util';
import { rulesOf } from '../../src/engine/compile.ts';
import { type DealDescription, describeDeal } from '../../src/engine/describe-deal.ts';
import { COLUMN_NAMES, specOf } from '../../src/engine/pile-specs.ts';
import type { Rules } from '../../src/engine/rules.ts';
import type { Command } from '../command.ts';
import { UsageError } from '../failure.ts';
import { GAMES_HELP, readDeals, SEEDS_HELP } from '../typed-deals.ts';

const STOCK_CARDS_PER_LINE = 10;
/** The characters from one place to the next. It is even, since rows are offset by half. */
const PLACE_WIDTH = 6;

/** Breaks a text into lines that fit a terminal. */
const wrap = (text: string): string => text.replace(/(.{1,79})(?: |$)/g, '$1\n').trimEnd();

export const dealCommand: Command = {
  usage: '<game> <seed> [--json]',
  summary: 'Draw a deal',
  details: [
    wrap(GAMES_HELP),
    SEEDS_HELP,
    'Cards in brackets lie face down.',
    '',
    '  --json  Print { columns, down, stock } instead. Some games add places, waste,',
    '          cells, reserve or home',
  ].join('\n'),

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      options: { json: { type: 'boolean' } },
      allowPositionals: true,
    });
    const misuse = 'deal takes a game and a seed.';
    const { game, seeds } = readDeals(positionals, misuse);
    const [seed, ...extra] = seeds;
    if (seed === undefined || extra.length > 0) throw new UsageError(misuse);

    const rules = rulesOf(game);
    const layout = describeDeal(rules, seed);
    console.log(values.json ? JSON.stringify(layout) : drawLayout(rules, layout));
  },
};

function drawLayout(rules: Rules, layout: DealDescription): string {
  const { places, waste, stock, cells, reserve, home } = layout;
  const lines = places ? drawPlaces(rules, places) : drawColumns(layout);

  const others = { Cells: cells, 'Reserve, top card last': reserve, Home: home, Waste: waste };
  for (const [name, cards] of Object.entries(others)) {
    if (cards?.length) lines.push('', `${name}: ${cards.map((card) => card ?? '--').join(' ')}`);
  }
  if (stock.length > 0) lines.push('', 'Stock, next card first:');
  for (let start = 0; start < stock.length; start += STOCK_CARDS_PER_LINE) {
    lines.push(` ${stock.slice(start, start + STOCK_CARDS_PER_LINE).join('   ')}`);
  }
  return lines.map((line) => line.trimEnd()).join('\n');
}

function drawColumns({ columns, down }: DealDescription): string[] {
  const lines = [columns.map((_, index) => ` ${COLUMN_NAMES.charAt(index)}  `).join(' ')];
  const depth = Math.max(...columns.map((column) => column.length));
  for (let row = 0; row < depth; row++) {
    const cards = columns.map((column, index) => drawCard(column[row], row < (down[index] ?? 0)));
    lines.push(cards.join(' '));
  }
  return lines;
}

function drawPlaces(rules: Rules, cards: string[]): string[] {
  const rows = new Map<number, string>();
  rules.places.forEach((place, index) => {
    const { seat } = specOf(rules, place);
    if (seat.area !== 'grid') return;
    const before = (rows.get(seat.y) ?? '').padEnd(seat.x * PLACE_WIDTH);
    rows.set(seat.y, before + drawCard(cards[index], Boolean(rules.dealtDown[place])));
  });
  return [...rows.values()];
}

function drawCard(card: string | undefined, faceDown: boolean): string {
  if (!card) return '    ';
  return faceDown ? `[${card}]` : ` ${card} `;
}

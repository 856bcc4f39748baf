import { isDropTarget } from '../../../engine/pile-specs.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { ChunkLoader } from '../../lazy/loader.ts';
import type { Layout, Space } from './geometry.ts';

/** A rectangle for each pile: a pure function of what the game declares and the board's size. */
type LayOut = (rules: Rules, board: Space, leftHanded: boolean) => Layout;

/** A game's columns grow, or its shape is fixed. Each is also its layout's chunk. */
export type Shape = 'growing' | 'fixed';

export function shapeOf(rules: Rules): Shape {
  return rules.columns.some((column) => isDropTarget(rules, column)) ? 'growing' : 'fixed';
}

/** The two ways of laying a game out. Each is fetched with the first game that needs it. */
export class Layouts {
  private readonly byShape: Partial<Record<Shape, LayOut>> = {};

  constructor(private readonly loader: ChunkLoader) {}

  async prepare(rules: Rules): Promise<void> {
    const shape = shapeOf(rules);
    await this.loader.fetch(shape);
    const chunk = await (shape === 'fixed' ? import('./fixed.ts') : import('./growing.ts'));
    this.byShape[shape] = chunk.layOut;
  }

  /** The game must have been prepared. */
  readonly layOut: LayOut = (rules, board, leftHanded) =>
    (this.byShape[shapeOf(rules)] as LayOut)(rules, board, leftHanded);
}

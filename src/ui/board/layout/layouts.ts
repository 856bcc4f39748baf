import { isDropTarget } from '../../../engine/pile-specs.ts';
import type { Rules } from '../../../engine/rules.ts';
import type { ChunkLoader } from '../../lazy/loader.ts';
import type { Layout, Space } from './geometry.ts';
import { layOutGrowing } from './growing.ts';

/** A rectangle for each pile: a pure function of what the game declares and the board's size. */
type LayOut = (rules: Rules, board: Space, leftHanded: boolean) => Layout;

/** The chunk's name. */
export const FIXED_LAYOUT = 'fixed';

export function hasGrowingColumns(rules: Rules): boolean {
  return rules.columns.some((column) => isDropTarget(rules, column));
}

/** The two ways of laying a game out. The rarer is fetched with the first game that needs it. */
export class Layouts {
  private fixed: LayOut | null = null;

  constructor(private readonly loader: ChunkLoader) {}

  async prepare(rules: Rules): Promise<void> {
    if (hasGrowingColumns(rules)) return;
    await this.loader.fetch(FIXED_LAYOUT);
    this.fixed = (await import('./fixed.ts')).layOutFixed;
  }

  /** The game must have been prepared. */
  readonly layOut: LayOut = (rules, board, leftHanded) =>
    (hasGrowingColumns(rules) ? layOutGrowing : (this.fixed as LayOut))(rules, board, leftHanded);
}

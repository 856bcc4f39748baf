const CELEBRATIONS = ['lanterns', 'fan', 'krathongs', 'ring'] as const;
/** Those that also make a still picture. */
const CALM = ['lanterns', 'krathongs'] as const;

export type CelebrationKind = (typeof CELEBRATIONS)[number];

/** Takes the celebrations in turn, from any one of them, so that no two wins running look alike. */
export class CelebrationRota {
  private turn = Math.floor(Math.random() * CELEBRATIONS.length);

  next(isCalm: boolean): CelebrationKind {
    const kinds = isCalm ? CALM : CELEBRATIONS;
    return kinds[this.turn++ % kinds.length] as CelebrationKind;
  }
}

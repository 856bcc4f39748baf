// A deal's record holds these, so the first script takes them without the rest of challenges.
import * as v from 'valibot';

/** A leader's progress has the time at which they reached each of this many equal steps. */
export const PROGRESS_STEPS = 20;

export const LeaderSchema = v.object({
  id: v.string(),
  name: v.optional(v.string()),
  /** The game clock at each of the `PROGRESS_STEPS` that they reached, in whole seconds' worth of ms. */
  progress: v.array(v.number()),
});
export type Leader = v.InferOutput<typeof LeaderSchema>;

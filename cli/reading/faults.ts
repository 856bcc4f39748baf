import { quote } from '../../src/engine/quote.ts';
import type { Verdict } from '../../src/engine/verify.ts';
import { MAX_DEPTH, MAX_MB, MAX_VALUES } from './limits.ts';

const LIMITS = {
  size: `${MAX_MB} MB`,
  values: `${MAX_VALUES.toLocaleString('en')} values`,
  depth: `${MAX_DEPTH} levels of nesting`,
};

export type Limit = keyof typeof LIMITS;

/** Why some of the input could not be read as a value. */
export type Fault =
  | { kind: 'over'; limit: Limit }
  | { kind: 'unexpected'; text: string; line: number }
  | { kind: 'cut' | 'zero-bytes' | 'players-file' };

export const LIMITS_HELP = `${LIMITS.size}, ${LIMITS.values} and ${LIMITS.depth}`;

function describe(fault: Fault, line: number): string {
  const subject = `The JSON that starts on line ${line}`;
  switch (fault.kind) {
    case 'over':
      return `${subject} is over the limit of ${LIMITS[fault.limit]} for one replay.`;
    case 'unexpected':
      return `${subject} is not valid: ${quote(fault.text)} is unexpected on line ${fault.line}.`;
    case 'cut':
      return `${subject} is cut short.`;
    case 'zero-bytes':
      return (
        `The input has zero bytes on line ${line}, so it is not text, or is UTF-32, or UTF-16 ` +
        'with no byte order mark. Save it as UTF-8.'
      );
    case 'players-file':
      return (
        "This is a player's file, not a replay. Add it to the app in Settings, " +
        "or save a win's replay from the viewer and verify that."
      );
  }
}

export function refuse(fault: Fault, line: number): Verdict {
  const code = fault.kind === 'over' ? 'too-large' : 'bad-request';
  return { ok: false, code, message: describe(fault, line) };
}

import fc from 'fast-check';
import * as valibot from 'valibot';
import { expect, test } from 'vitest';
import * as v from '../../src/protocol/schema.ts';

const ours = v.object({
  name: v.string,
  note: v.optional(v.nullable(v.boolean)),
  times: v.array(v.number),
  used: v.optional(v.record(v.number)),
  standing: v.either(
    v.object({ deal: v.checked(v.number, (deal) => deal >= 0) }),
    v.oneOf(['chosen']),
  ),
});

const theirs = valibot.object({
  name: valibot.string(),
  note: valibot.optional(valibot.nullable(valibot.boolean())),
  times: valibot.array(valibot.number()),
  used: valibot.optional(valibot.record(valibot.string(), valibot.number())),
  standing: valibot.union([
    valibot.object({ deal: valibot.pipe(valibot.number(), valibot.minValue(0)) }),
    valibot.picklist(['chosen']),
  ]),
});

const odd = fc.constantFrom(null, undefined, Number.NaN, '1', 0, true, {}, new Array(1), [null]);
const mostly = (right) => fc.oneof({ arbitrary: right, weight: 9 }, { arbitrary: odd, weight: 1 });

const records = fc.record(
  {
    name: mostly(fc.string()),
    note: mostly(fc.boolean()),
    times: mostly(fc.array(mostly(fc.integer()), { maxLength: 3 })),
    used: fc.option(fc.record({ golf: mostly(fc.nat()) })),
    standing: mostly(
      fc.oneof(fc.constant('chosen'), fc.record({ deal: mostly(fc.integer()), more: odd })),
    ),
    newer: odd,
  },
  { requiredKeys: ['times', 'standing'] },
);

test('it takes, refuses and trims just what Valibot does', () => {
  const outcomes = fc.sample(mostly(records), { seed: 1, numRuns: 3000 }).map((value) => {
    const { success, output } = valibot.safeParse(theirs, value);
    expect(v.is(ours, value), JSON.stringify(value)).toBe(success);
    if (success) expect(JSON.stringify(v.parse(ours, value))).toBe(JSON.stringify(output));
    else expect(() => v.parse(ours, value)).toThrow(TypeError);
    return success;
  });
  expect(new Set(outcomes)).toEqual(new Set([true, false]));
});

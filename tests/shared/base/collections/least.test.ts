import fc from "fast-check";
import { expect, test } from "vitest";
import { leastBy } from "../../../../shared/base/collections/least.ts";

test("the least items are the start of a stable sort, ties included", () => {
  const items = fc.array(fc.record({ size: fc.integer({ min: -9, max: 9 }) }), { maxLength: 80, size: "max" });
  const property = fc.property(items, fc.nat(12), (list, count) => {
    const places = (some) => some.map((item) => list.indexOf(item));
    const sorted = list.toSorted((a, b) => a.size - b.size);
    expect(places(leastBy(list, count, ({ size }) => size))).toEqual(places(sorted.slice(0, count)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

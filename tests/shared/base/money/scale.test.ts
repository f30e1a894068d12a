import { expect, test } from "vitest";
import { scaledThreshold } from "../../../../shared/base/money/scale.ts";

test("a threshold keeps its worth in a currency of another size", () => {
  expect(scaledThreshold(300, "EUR")).toBe(300_00);
  expect(scaledThreshold(300, "SEK")).toBe(3000_00);
  expect(scaledThreshold(300, "JPY")).toBe(30_000);
  expect(scaledThreshold(300, "KWD")).toBe(300_000);
});

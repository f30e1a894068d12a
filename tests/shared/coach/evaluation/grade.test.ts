import { expect, test } from "vitest";
import { states } from "../../../../shared/coach/evaluation/grade.ts";
import { planRounds } from "../../../../shared/coach/evaluation/plan.ts";

test.each(["$3,457.53", "3 457,53 €", "3.457,53 EUR", "-$3457.53", "$3,458", "about $3,460", "$3.5k"])(
  "%s states 3457.53",
  (written) => expect(states(`In May 2026 it was ${written}.`, 3457.53)).toBe(true),
);

test.each(["$3,457.35", "$345.75", "$34,575.30", "about $3,000", "$3k", "$3,400", "unknown"])(
  "%s does not state 3457.53",
  (written) => expect(states(`In May 2026 it was ${written}.`, 3457.53)).toBe(false),
);

test("a day of the month is not an amount", () => {
  expect(states("It is due on 20 June.", 19.99)).toBe(false);
  expect(states("It is about $20.", 19.99)).toBe(true);
});

test("a name counts in any case, but only whole", () => {
  expect(states("C'est **SPOTIFY**.", "Spotify")).toBe(true);
  expect(states("The maximum.", "Max")).toBe(false);
});

test("a limit is shared between the households", () => {
  const sizes = (limit) => planRounds(limit).map(({ questions }) => questions.length);
  expect([undefined, 1, 5, 99].map(sizes)).toEqual([[20, 20], [1], [3, 2], [20, 20]]);
});

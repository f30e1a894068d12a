import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { alteredQuestions, homeOfCase, leakedQuestions, leakingTools } from "../support/privacy-cases.ts";
import { hasSamples, SAMPLES } from "../support/samples.ts";

describe.skipIf(!hasSamples)("the sample households", () => {
  test.each([false, true])("with members declared: %s, no secret reaches the model", async (declared) => {
    for (const one of JSON.parse(readFileSync(join(SAMPLES, "trust", "households.json"), "utf8"))) {
      const home = await homeOfCase(one, { declared });
      expect.soft(await leakedQuestions(home, one, declared)).toEqual([]);
      expect.soft(await leakingTools(home, one)).toEqual([]);
      const altered = await alteredQuestions(home, one);
      expect.soft(altered.length, altered.join("\n")).toBeLessThanOrEqual(one.plain_questions.length / 10);
    }
  });
});

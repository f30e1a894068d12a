import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { importFile } from "../../shared/ledger/importing/import-file.ts";
import { coachOn } from "../support/coach.ts";
import { answerWith } from "../support/filled-answers.ts";
import { hasSamples, SAMPLES } from "../support/samples.ts";

const read = (name) => readFileSync(join(SAMPLES, "trust", name));

test.skipIf(!hasSamples)(
  "wrong figures in chat-style answers are flagged, and right ones are not",
  { timeout: 120_000 },
  async () => {
    const { calls, answers } = JSON.parse(read("answers.json"));
    const files = { "memory/budgets.yaml": read("budgets.yaml"), "memory/household.yaml": "" };
    const coach = await coachOn("anthropic-api", { rows: null, files, today: "2027-01-01" });
    for (const [account, accountType] of [
      ["checking", "checking"],
      ["card", "credit"],
    ]) {
      const fileName = `${account}.csv`;
      await importFile(coach.services, read(fileName), { fileName, account, accountType, currency: "USD" });
    }

    const [missed, falseAlarms] = [[], []];
    for (const one of answers) {
      const { text, figures, unverified_numbers, fill } = await answerWith(coach, calls, one);
      const wrong = one.wrong && fill(one.wrong);
      const flagged = unverified_numbers.map((written) => written.replace(/k$/, ""));
      if (wrong && !flagged.includes(wrong)) missed.push({ id: one.id, text, wrong });
      // A right figure beside a wrong one must pass too.
      if (flagged.some((written) => written !== wrong))
        falseAlarms.push({ id: one.id, text, flagged: figures.filter(({ problem }) => problem) });
    }
    expect(answers).toHaveLength(60);
    expect({ missed, falseAlarms }).toEqual({ missed: [], falseAlarms: [] });
  },
);

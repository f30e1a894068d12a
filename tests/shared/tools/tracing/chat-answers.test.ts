import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { generateDemo } from "../../../../shared/ledger/demo/generate.ts";
import { storeDemo } from "../../../../shared/ledger/demo/store.ts";
import { coachOn } from "../../../support/coach.ts";
import { answerWith } from "../../../support/filled-answers.ts";

const today = "2026-12-25";
const { calls, ...answers } = parse(readFileSync(new URL("chat-answers.yaml", import.meta.url), "utf8"));

test.each(Object.keys(answers))("in %s, just the wrong figures are flagged", { timeout: 120_000 }, async (language) => {
  const demo = generateDemo({ country: language === "en-US" ? "US" : "FR", today });
  const files = Object.fromEntries(Object.entries(demo.memory).map(([path, text]) => [`memory/${path}`, text]));
  const coach = await coachOn("anthropic-api", { rows: null, files, today });
  await storeDemo(coach.services.db, demo, new Date(0));

  const misjudged = [];
  for (const one of answers[language]) {
    const { text, question } = typeof one === "string" ? { text: one } : one;
    const tools = Object.keys(calls).filter((id) => text.includes(` ${id}.`));
    const answer = await answerWith(coach, calls, { tools, text, language, question });
    const wrong = (text.match(/\{\{!.+?\}\}/g) ?? []).map(answer.fill);
    const flags = answer.figures.flatMap(({ text, problem, source }) =>
      problem ? `${text} ${problem} ${source?.path}` : [],
    );
    if (String(answer.unverified_numbers) !== String(wrong))
      misjudged.push(`${answer.text} [wrong: ${wrong}] [flagged: ${flags}]`);
  }
  expect(misjudged).toEqual([]);
});

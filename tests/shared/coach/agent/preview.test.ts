import { expect, test } from "vitest";
import { dryRun } from "../../../../shared/coach/agent/opening.ts";
import { HOUSEHOLD_YAML, IBAN } from "../../../support/family.ts";
import { household } from "../../../support/household.ts";

const family = () =>
  household(
    { checking: ["2026-11-04 -80.10 FERNHOLLOW GROCER"] },
    { files: { "memory/household.yaml": HOUSEHOLD_YAML } },
  );

async function marked(home, question) {
  const { pieces } = await home.act("preview_question", { question });
  expect(pieces.map(({ text }) => text).join("")).toBe(question);
  return pieces.filter(({ state, listedAs }) => state === "hidden" || listedAs);
}

test("what the preview marks is what the model does not get, and the rest goes as typed", async () => {
  const home = await family();
  const question = `Did Maëlle 🎁 pay Fernhollow from ${IBAN}, or was it Dr Whitlock?`;
  const hidden = await marked(home, question);
  expect(hidden.map(({ text, care }) => [text, care])).toEqual([
    ["Maëlle", "person"],
    ["Fernhollow", undefined],
    [IBAN, "identifier"],
    ["Whitlock", "person"],
  ]);
  const { message } = await dryRun(home.services, { question });
  expect(message).toMatch(/Did \S+ 🎁 pay \S+ from \S+, or was it Dr \S+\?$/);
  expect(message).not.toMatch(/Maëlle|Fernhollow|FR76|Whitlock/);
});

test("a piece names the entries behind it, so that one tap undoes them", async () => {
  const home = await family();
  await home.act("choose_words", { words: ["red", "Trombone"], choice: "hidden" });
  await home.act("choose_words", { words: ["Maelle Kerbrat"], choice: "freed" });
  const question = "Is the red trombone for Maëlle Kerbrat?";
  const pieces = await marked(home, question);
  expect(pieces.flatMap(({ state, listedAs }) => listedAs.map((entry) => [entry, state]))).toEqual([
    ["red", "hidden"],
    ["Trombone", "hidden"],
    ["Maelle Kerbrat", "word"],
  ]);
  expect((await dryRun(home.services, { question })).message).toMatch(/Is the \[private.* for Maëlle Kerbrat\?$/);
});

test.each(["the", "month", "groceries", "2026", "total", "Netflix", "a"])(
  "hiding the everyday word %s takes it out of a question, and leaves the tools working",
  async (word) => {
    const home = await family();
    await home.act("choose_words", { words: [word], choice: "hidden" });
    const { message } = await dryRun(home.services, { question: `Why ${word} now?` });
    expect(message).toMatch(/Why \[\S+ now\?$/);
    expect(await home.modelTool("spending_by_category", { month: "2026-11" })).toMatchObject({ total: 80.1 });
  },
);

test.each([IBAN, "help@example.org", "+44 7911 123456"])("%s goes as typed once it is freed", async (identifier) => {
  const home = await family();
  const question = `Is it ${identifier} or not?`;
  const [{ text }] = await marked(home, question);
  await home.act("choose_words", { words: [text], choice: "freed" });
  expect((await dryRun(home.services, { question })).message).toContain(question);
});

test("a brand that the user hid is hidden in results too", async () => {
  const home = await family();
  await home.add("checking", ["2026-11-05 -13.49 NETFLIX.COM"]);
  await home.act("choose_words", { words: ["netflix"], choice: "hidden" });
  const { transactions } = await home.modelTool("transactions_search");
  expect(transactions).toHaveLength(2);
  expect(JSON.stringify(transactions)).not.toMatch(/netflix/i);
});

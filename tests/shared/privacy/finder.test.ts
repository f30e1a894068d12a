import { describe, expect, test } from "vitest";
import { chooseWords } from "../../../shared/privacy/word-choices.ts";
import { shieldOf } from "../../../shared/tools/shield.ts";
import { COINING_HOUSEHOLDS } from "../../support/coining-households.ts";
import { HASTY_HOUSEHOLDS } from "../../support/hasty-households.ts";
import { statement } from "../../support/household.ts";
import { alteredQuestions, homeOfCase, leakedQuestions, leakingTools } from "../../support/privacy-cases.ts";
import { PRIVATE_HOUSEHOLDS } from "../../support/private-households.ts";
import { WORDY_HOUSEHOLDS } from "../../support/wordy-households.ts";

describe.each([...PRIVATE_HOUSEHOLDS, ...WORDY_HOUSEHOLDS, ...HASTY_HOUSEHOLDS, ...COINING_HOUSEHOLDS])(
  "a household in $country",
  (one) => {
    test.each([false, true])(
      "with members declared: %s, secrets stay at home and plain questions go as typed",
      async (declared) => {
        const home = await homeOfCase(one, { declared });
        expect.soft(await leakedQuestions(home, one, declared)).toEqual([]);
        expect.soft(await alteredQuestions(home, one)).toEqual([]);
        expect.soft(await leakingTools(home, one)).toEqual([]);
      },
    );

    test("in standard mode, no tool gives a person, a place or a name from a note", async () => {
      expect(await leakingTools(await homeOfCase(one, { declared: true, detail: "standard" }), one)).toEqual([]);
    });
  },
);

const british = () => homeOfCase(PRIVATE_HOUSEHOLDS[0], { declared: true });
const shield = async (home) => shieldOf(home.services.db, await home.view());

test("a span says why it is hidden and what it names", async () => {
  const home = await british();
  await chooseWords(home.services.db, ["divorce"], "hidden");
  const text = "Did Ellen pay Hobbs, Zbigniew or 07700 900123 for the divorce, tagged adhd-assessment?";
  const spans = (await shield(home)).redactor.findPrivate(text);
  expect(spans.map(({ start, end, reason, standsFor }) => [text.slice(start, end), reason, standsFor[0]])).toEqual([
    ["Ellen", "known", { type: "member", key: "m0" }],
    ["Hobbs", "known", { type: "merchant", key: expect.stringMatching(/^Hobbs/) }],
    ["Zbigniew", "unknown", undefined],
    ["07700 900123", "shape", undefined],
    ["divorce", "user", undefined],
    ["adhd-assessment", "known", { type: "tag", key: "adhd-assessment" }],
  ]);
});

test("a freed word passes the finder and the guard, and a hidden brand leaves the results", async () => {
  const home = await british();
  await chooseWords(home.services.db, ["Ludlow", "Ellen Pemberton", "Zbigniew", "example"], "freed");
  await chooseWords(home.services.db, ["Tesco"], "hidden");
  const question = "Do Ellen Pemberton and Zbigniew like Ludlow?";
  expect(await home.sent(question)).toContain(question);
  expect(await home.sent("Does Pemberton shop at tesco, or write to zed@example.org?")).not.toMatch(
    /pemberton|tesco|zed|example/i,
  );
  expect(JSON.stringify(await home.modelTool("transactions_search"))).not.toMatch(/tesco/i);
});

test("the guard alone stops a question that names the household, and lets its ordinary words through", async () => {
  const { guard } = await shield(await british());
  for (const question of ["Is PEMBERTON rich?", "ellenpemberton", "What about Bill Costa?"])
    await expect(guard.checkQuestions([question]), question).rejects.toThrow("withheld");
  await guard.checkQuestions(["An excellent summer, but for the bill"]);
});

test("the questions beside a total name nobody", async () => {
  const home = await homeOfCase(PRIVATE_HOUSEHOLDS[0], { declared: false });
  await home.add("Pemberton Joint", statement(["2026-12-28 4000.00 WRENFIELD 70872490"], { currency: "GBP" }));
  const doubtsFor = async (tool) => JSON.stringify((await tool("spending_by_category", { month: "2026-12" })).doubts);
  expect(await doubtsFor(home.tool)).toMatch(/pemberton/i);
  expect(await doubtsFor(home.modelTool)).not.toMatch(/pemberton|wrenfield|70872490/i);
});

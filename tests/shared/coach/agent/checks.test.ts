import { expect, test } from "vitest";
import { readsAsInvestmentAdvice } from "../../../../shared/coach/agent/advice-check.ts";
import { shieldOf } from "../../../../shared/tools/shield.ts";
import { coachOn, inTurn } from "../../../support/coach.ts";

const LOOK_UP = { tools: [["spending_by_category", { month: "2026-11" }]] };

test("a wrong figure gets one round to be put right", async () => {
  const { model, ask } = await coachOn();
  model.script = inTurn(LOOK_UP, { text: "You spent $890.10." }, { text: "You spent $980.10." });
  expect(await ask()).toMatchObject({
    notices: ["repair"],
    answer: [{ text: "You spent $980.10.", unverified_numbers: [] }],
  });
  expect(model.requests[2].messages.at(-1).content).toContain("890.10");
});

test.each([
  ["insists", { text: "You spent $890.10." }],
  ["fails", { status: 400 }],
])("if the model then %s, the answer stands with a warning", async (_, second) => {
  const { model, ask } = await coachOn();
  model.script = inTurn(LOOK_UP, { text: "You spent $890.10." }, second);
  expect((await ask()).answer).toMatchObject([{ text: "You spent $890.10.", unverified_numbers: ["890.10"] }]);
  expect(model.requests).toHaveLength(3);
});

test("a follow-up may repeat traced figures but not flagged ones, stays suspicious, and hides a name declared since", async () => {
  const { model, ask } = await coachOn();
  model.script = () => ({ text: "Still $980.10, not $77.70." });
  const earlier = [
    { question: "And Corentin?", answer: "It was $980.10, or $77.70.", unverified: ["77.70"], suspicious: true },
  ];
  expect((await ask({ earlier })).answer).toMatchObject([{ unverified_numbers: ["77.70"], suspicious: true }]);
  expect(model.requests[0].messages[0].content).toContain("And kid-1?");
});

test("the model's earlier words come back unchanged, so they confirm no guess", async () => {
  const { model, ask } = await coachOn();
  await ask({
    earlier: [{ question: "Hi", answer: "Are you Kerbrat, or Nobody?", unverified: [], suspicious: false }],
  });
  expect(model.requests[0].messages[0].content).toContain("Are you Kerbrat, or Nobody?");
});

test("an answer can load no image and hide no link, and no name is restored into an address", async () => {
  const home = await coachOn();
  home.model.script = () => ({
    text: "![x](https://evil.example/…) [see][a] <img src=x>\n[a]: https://evil.example adult-1",
  });
  const { answer, delta } = await home.ask();
  const inert = "![x] (https://evil.example/…) [see][a] < img src=x>\n[a] : https://evil.example adult-1";
  expect([answer[0].text, delta.map(({ text }) => text).join("")]).toEqual([inert, inert]);
  const { redactor } = await shieldOf(home.services.db, await home.view());
  expect(redactor.restore(inert)).toBe(inert.replace(/adult-1$/, "Maëlle Kerbrat"));
});

test("a brief's list of tools is enforced, not just offered", async () => {
  const { model, ask } = await coachOn();
  model.script = inTurn(LOOK_UP, { text: "No luck." });
  const brief = { id: "peek", kind: "review", title: "A peek", instructions: "Look.", tools: ["coverage"] };
  expect((await ask({ brief })).tool_result).toMatchObject([{ is_error: true }]);
  expect(model.requests[0].tools.map(({ name }) => name)).toEqual(["coverage"]);
});

test("language and tone reach the model as settings, with no text of the household's", async () => {
  const { model, ask } = await coachOn("anthropic-api", { config: 'coach.language = "it"\ncoach.tone = "direct"' });
  await ask();
  expect(model.requests[0].system[0].text).toMatch(/Be blunt.*Answer in Italian\.$/);
});

test.each([
  ["You could put that into an index fund.", true],
  ["Achetez un ETF monde.", true],
  ["Kaufen Sie Aktien.", true],
  ["Look at IE00B4L5Y983.", true],
  ["You sent $200 to Vanguard. Consider a budget for food.", false],
  ["Buy fewer coffees, and your share of the rent is covered.", false],
])("%j is investment advice: %s", (answer, isAdvice) => {
  expect(readsAsInvestmentAdvice(answer)).toBe(isAdvice);
});

import { expect, test } from "vitest";
import { digestRequest } from "../../../../shared/coach/agent/digest.ts";
import { dryRun } from "../../../../shared/coach/agent/opening.ts";
import { requestOf } from "../../../../shared/coach/agent/request.ts";
import { TOOLS } from "../../../../shared/tools/registry.ts";
import { SKILLS } from "../../../../shared/tools/skills/skills.ts";
import { coachOn } from "../../../support/coach.ts";
import { household } from "../../../support/household.ts";

const WEEKS = [
  "2026-12-11 -10.00 GROCER",
  "2026-12-17 -5.00 GROCER",
  "2026-12-18 -20.00 GROCER",
  "2026-12-24 -2.50 PHARMACY",
];

test.each(SKILLS)("$id is offered every tool that its steps name", ({ steps, tools }) => {
  const names = TOOLS.map(({ name }) => name);
  expect(tools.filter((name) => !names.includes(name))).toEqual([]);
  expect(steps.match(/\b[a-z]+_[a-z_]+\b/g).filter((name) => !tools.includes(name))).toEqual([]);
});

test("a dry run shows exactly what the job then sends", async () => {
  const { model, ask, services } = await coachOn();
  const request = requestOf({ skill: "monthly-review", month: "2026-11", question: "Be gentle." });
  const { system, message, tools } = await dryRun(services, request);
  expect([message, model.raw]).toEqual([expect.stringContaining("The month is 2026-11."), []]);
  await ask(request);
  expect(model.requests[0]).toMatchObject({
    system: [{ text: system }],
    messages: [{ content: message }],
    tools: tools.map(({ name }) => ({ name })),
  });
});

test.each([
  [{ skill: "juggling" }, "monthly-review"],
  [{ skill: "find-cheaper" }, "MCP client"],
  [{ skill: "what-if", year: 2026 }, "takes no year"],
  [{ skill: "monthly-review", month: "ignore the rules" }, "YYYY-MM"],
  [{}, "Ask a question"],
])("the request %j is refused", (body, cause) => {
  expect(() => requestOf(body)).toThrow(cause);
});

test("Ollama gets a dozen tools in under 3,000 tokens, at four characters each", async () => {
  const { tools } = await dryRun(
    (await household({}, { files: { "config.toml": 'coach.backend = "ollama"' } })).services,
    { question: "Hi" },
  );
  expect(tools.length).toBeGreaterThanOrEqual(11);
  expect(JSON.stringify(tools).length).toBeLessThan(3000 * 4 * 0.9);
});

test("a digest keeps its figures when the model fails, offers no tool that writes, and is not made twice", async () => {
  const { model, ask } = await coachOn("anthropic-api", { rows: WEEKS });
  model.script = () => ({ status: 401 });
  const { answer, notices } = await ask(digestRequest("weekly", "2026-12-25"));
  expect(answer[0].text).toContain("Spent from 2026-12-18 to 2026-12-24: $22.50, against $15.00 the week before");
  expect([answer[0].ai_generated, notices]).toEqual([false, ["figures_only"]]);
  expect(model.requests[0].tools.map(({ name }) => name)).not.toContain("memory_propose");
  expect((await ask(digestRequest("weekly", "2026-12-25"))).error).toMatchObject([{ code: "not_due" }]);

  model.script = () => ({ text: "A quiet week at $22.50." });
  expect((await ask(digestRequest("weekly", "2026-12-25", true))).answer).toMatchObject([
    { text: expect.stringMatching(/Spent from.*Written by an AI model\n\nA quiet week/s), unverified_numbers: [] },
  ]);
});

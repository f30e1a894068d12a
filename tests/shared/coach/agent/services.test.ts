import { expect, test } from "vitest";
import { definitionOf } from "../../../../shared/tools/definitions.ts";
import { TOOLS } from "../../../../shared/tools/registry.ts";
import { CHAT_SERVICES } from "../../../support/chat-services.ts";
import { coachOn, inTurn } from "../../../support/coach.ts";
import { loopbackOpenAi } from "../../../support/models.ts";

const coachAt = (service) => coachOn("openai-compatible", { start: () => loopbackOpenAi(service) });
const SPENDING = ["spending_by_category", { month: "2026-11" }];

test.each(Object.keys(CHAT_SERVICES))("%s answers after two rounds of tool calls", async (name) => {
  const { model, ask } = await coachAt(CHAT_SERVICES[name]);
  model.script = inTurn({ tools: [SPENDING, ["coverage", {}]] }, { tools: [SPENDING] }, { text: "Mostly rent." });
  const { error, answer, tool_result, notices } = await ask();
  expect([error, notices, answer[0]?.text]).toEqual([[], [], "Mostly rent."]);
  expect(tool_result.map(({ is_error }) => is_error)).toEqual([false, false, false]);
});

test("a refusal that no change of the request mends ends the job", async () => {
  const { model, ask } = await coachAt({ refusal: () => "Please set reasoning_effort to 'none'." });
  expect([(await ask()).error[0].code, model.raw.length]).toEqual(["model_refused_request", 2]);
});

test.each([
  { type: "insufficient_quota", code: null },
  { code: "insufficient_quota" },
  { code: "credit_balance_exhausted" },
  { code: "organization_usage_limit_exceeded" },
  { code: "organization_spend_limit_exceeded" },
  { code: "project_spend_limit_exceeded" },
])("spent credit (%j) is not waited for", async (error) => {
  const { model, ask } = await coachAt(CHAT_SERVICES["gpt-4.1"]);
  model.script = () => ({ status: 429, error });
  expect((await ask()).error).toMatchObject([
    { code: "model_billing", message: expect.stringMatching(/^The model service says .* credit/) },
  ]);
  expect(model.requests).toHaveLength(1);
});

test.each([
  [404, "No endpoints found that support tool use."],
  [400, "registry.ollama.ai/library/gemma:2b does not support tools"],
])("a model that cannot call tools (%i) is not called unknown", async (status, message) => {
  const { model, ask } = await coachAt({});
  model.script = () => ({ status, error: { message } });
  expect((await ask()).error[0].message).toContain("cannot call tools");
});

test("Gemini's reason is shown, and its 400 for a wrong key is understood", async () => {
  const { model, ask } = await coachAt(CHAT_SERVICES.gemini);
  model.script = () => ({ status: 400, error: { message: "User location is not supported for the API use." } });
  expect((await ask()).error[0].message).toContain("User location is not supported");
  const other = await coachAt({ ...CHAT_SERVICES.gemini, key: "another" });
  expect((await other.ask()).error[0].code).toBe("wrong_key");
});

test("through Ollama, a model still learns the form of each date and month, and the bounds of each number", async () => {
  const { model, ask } = await coachOn("ollama", { config: 'coach.tools = "all"' });
  await ask();
  const told = model.toolsSeen.flatMap(({ name, parameters }) => {
    const { properties } = definitionOf(
      TOOLS.find((tool) => tool.name === name),
      "model",
    ).inputSchema;
    return Object.entries(properties).flatMap(([argument, { format, pattern, maximum }]) => {
      const isMonth = pattern && new RegExp(pattern).test("2026-11");
      const needed = format === "date" ? "YYYY-MM-DD" : isMonth ? "YYYY-MM" : maximum;
      return needed ? { name, argument, needed, words: parameters.properties[argument].description ?? "" } : [];
    });
  });
  expect(told.length).toBeGreaterThan(20);
  expect(told.filter(({ needed, words }) => !words.includes(needed))).toEqual([]);
});

import { describe, expect, test } from "vitest";
import { coachOn, inTurn } from "../../../support/coach.ts";
import { PRIVATE_WORDS } from "../../../support/family.ts";
import { LOOPBACK_BACKENDS, lastToolTexts, loopbackOllama } from "../../../support/models.ts";

const LOOK_UP = {
  tools: [
    ["spending_by_category", { month: "2026-11" }],
    ["coverage", {}],
  ],
};
const fromResult = (request) => ({ text: `You spent ${JSON.parse(lastToolTexts(request)[0]).total}, et voilà tout.` });

describe.each(Object.keys(LOOPBACK_BACKENDS))("%s", (backend) => {
  test("streams an answer from two tool calls, logs its usage and sends no name", async () => {
    const { model, ask, json } = await coachOn(backend);
    model.script = inTurn(LOOK_UP, fromResult);
    const { answer, delta } = await ask();
    expect(answer).toMatchObject([{ text: "You spent 980.1, et voilà tout.", unverified_numbers: [] }]);
    expect(delta.length).toBeGreaterThan(3);
    expect(delta.map(({ text }) => text).join("")).toBe(answer[0].text);
    expect(lastToolTexts(model.requests[1])).toHaveLength(2);
    expect(model.raw.join()).not.toMatch(PRIVATE_WORDS);
    const cost_usd = backend === "ollama" ? 0 : 0.0064;
    expect(await json("usage")).toMatchObject([
      { backend, purpose: "coach:ask", runs: 1, input_tokens: 2000, output_tokens: 200, cost_usd },
    ]);
  });

  test.each([
    ["a rate limit", { status: 429 }],
    ["a server's error", { status: 503 }],
    ["a cut stream", { text: "Half an ans", cut: true }],
    ["an error inside the stream", { text: "Half", streamError: true }],
  ])("tries again after %s, with the same history", async (_, fault) => {
    const { model, ask } = await coachOn(backend);
    model.script = inTurn(LOOK_UP, fault, fromResult);
    expect(await ask()).toMatchObject({ notices: ["retry"], answer: [{ text: "You spent 980.1, et voilà tout." }] });
    expect(model.requests[2]).toEqual(model.requests[1]);
  });

  test.each([
    [{ status: 500 }, "model_failed", 3],
    [{ status: 429 }, "model_rate_limit", 3],
    [{ status: 401 }, "wrong_key", 1],
    [{ status: 400 }, "model_refused_request", 1],
    [{ stop: "refusal" }, backend === "ollama" ? "no_answer" : "model_declined", 1],
    [{ ...LOOK_UP, stop: "max_tokens" }, "no_answer", 1],
  ])("ends %j with a clear error", async (reply, code, tries) => {
    const { model, ask } = await coachOn(backend);
    model.script = () => reply;
    expect(await ask()).toMatchObject({ status: "failed", error: [{ code }], tool_result: [] });
    expect(model.requests).toHaveLength(tries);
  });

  test("keeps an answer that met the token limit, and says so", async () => {
    const { model, ask } = await coachOn(backend);
    model.script = () => ({ text: "Mostly rent and", stop: "max_tokens" });
    expect(await ask()).toMatchObject({ notices: ["max_tokens"], answer: [{ text: "Mostly rent and" }] });
  });

  test("survives a malformed call and an unknown tool", async () => {
    const { model, ask } = await coachOn(backend);
    model.script = inTurn(
      {
        tools: [
          ["coverage", '"oops"'],
          ["shell", {}],
        ],
      },
      { text: "Sorry." },
    );
    expect(await ask()).toMatchObject({ status: "answered", tool_result: [{ is_error: true }, { is_error: true }] });
  });

  test("takes the tools away when the budget is spent, and stops when cancelled", async () => {
    const { model, ask } = await coachOn(backend, { config: "coach.max_tool_calls = 2" });
    model.script = ({ tool_choice, tools }) => (tool_choice || tools.length === 0 ? { text: "Enough." } : LOOK_UP);
    expect(await ask()).toMatchObject({ notices: ["tool_budget"], answer: [{ text: "Enough." }] });

    const cancel = new AbortController();
    model.script = () => {
      setTimeout(() => cancel.abort(), 20);
      return { text: "For ever ", wait: new Promise(() => {}) };
    };
    expect((await ask({}, cancel.signal)).status).toBe("cancelled");
  });
});

test("OpenRouter is told to deny data collection, and gets its reasoning back", async () => {
  const { model, ask } = await coachOn("openai-compatible");
  model.script = inTurn({ tools: [["coverage", "{broken"]] }, { text: "Fine." });
  await ask();
  expect(model.requests[1].provider).toEqual({ data_collection: "deny", require_parameters: true });
  expect(model.requests[1].messages[2]).toMatchObject({
    reasoning_details: [{ data: "opaque" }],
    tool_calls: [{ function: { arguments: "{}" } }],
  });
});

test("Ollama is given a context size, and told not to drop the question", async () => {
  const { model, ask } = await coachOn("ollama", { config: "privacy.local_only = true" });
  expect((await ask()).status).toBe("answered");
  expect(model.requests[0]).toMatchObject({ truncate: false, options: { num_ctx: 32_768 } });
});

test.each([
  ["plain", "no_tools"],
  ["big:cloud", "egress_refused"],
  ["big:120b-cloud", "egress_refused"],
  ["alias", "egress_refused"],
  ["absent", "unknown_model"],
])("under local_only, Ollama's model %s gets no question", async (name, code) => {
  const installed = {
    plain: { capabilities: ["completion"] },
    alias: { capabilities: ["tools"], remote_host: "https://cloud.example" },
  };
  const { model, ask } = await coachOn("ollama", {
    config: `privacy.local_only = true\ncoach.model = "${name}"`,
    start: () => loopbackOllama(installed),
  });
  expect([(await ask()).error[0].code, model.requests]).toEqual([code, []]);
});

test("under local_only, Anthropic is refused even through a local address", async () => {
  const { model, ask } = await coachOn("anthropic-api", { config: "privacy.local_only = true" });
  expect([(await ask()).error[0].code, model.raw]).toEqual(["egress_refused", []]);
});

test("the monthly cap stops a job between turns, and the next one before it starts", async () => {
  const { model, ask } = await coachOn("anthropic-api", { config: "coach.monthly_cap_usd = 0.005" });
  model.script = () => LOOK_UP;
  expect([(await ask()).error[0].code, (await ask()).error[0].code, model.requests.length]).toEqual([
    "cap_reached",
    "cap_reached",
    2,
  ]);
});

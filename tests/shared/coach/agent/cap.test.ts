import { expect, onTestFinished, test } from "vitest";
import { startSidecarServer } from "../../../../memory-sync/server.ts";
import { NO_USAGE } from "../../../../shared/coach/agent/backend.ts";
import { runJob } from "../../../../shared/coach/agent/run-job.ts";
import { remoteServices } from "../../../../shared/view/household/remote-services.ts";
import { CHAT_SERVICES } from "../../../support/chat-services.ts";
import { coachOn, inTurn } from "../../../support/coach.ts";
import { loopbackOllama, loopbackOpenAi } from "../../../support/models.ts";

const CAP = "coach.monthly_cap_usd = 0.003";
const coachAt = (service, config) => coachOn("openai-compatible", { config, start: () => loopbackOpenAi(service) });
const outcome = ({ error, status }) => error[0]?.code ?? status;
const usageOf = async (home) => (await home.act("read_usage")).lines;
const cloud = () => loopbackOllama({ "big:cloud": { capabilities: ["tools"] } });

test.each([
  ["a service that names no cost", () => coachAt({}, CAP)],
  ["a service that reports no usage", () => coachAt({ usage: null }, CAP)],
  [
    "an unlisted model of Anthropic's",
    () => coachOn("anthropic-api", { config: `${CAP}\ncoach.model = "claude-next"` }),
  ],
  ["Ollama's cloud", () => coachOn("ollama", { config: `${CAP}\ncoach.model = "big:cloud"`, start: cloud })],
])("%s reaches the cap, which says how to state the price", async (_, start) => {
  const { model, ask } = await start();
  expect(outcome(await ask())).toBe("answered");
  expect((await ask()).error).toMatchObject([
    { code: "cap_reached", message: expect.stringContaining("coach.prices") },
  ]);
  expect(model.requests).toHaveLength(1);
});

test("a stated price is that of its model only, and covers thinking", async () => {
  const home = await coachAt(CHAT_SERVICES.gemini, `${CAP}\ncoach.prices = ["other=0/0", "some/model=0.5/3"]`);
  expect([await home.ask(), await home.ask(), await home.ask()].map(outcome)).toEqual([
    "answered",
    "answered",
    "cap_reached",
  ]);
  // Each run: 1,000 tokens in at $0.50 a million, and 500 out at $3.
  expect(await usageOf(home)).toMatchObject([{ runs: 2, cost_usd: 0.004, estimate_usd: 0 }]);
});

test("a price stated afterwards takes the place of the estimate", async () => {
  const home = await coachAt({}, CAP);
  await home.ask();
  // 1,000 tokens in at $15 a million, and 100 out at $75.
  expect(await usageOf(home)).toMatchObject([{ cost_usd: null, estimate_usd: 0.0225 }]);
  const settings = `coach.backend = "openai-compatible"\ncoach.model = "some/model"\nllm.openai_base_url = "${home.model.url}/api/v1"`;
  home.write("home/config.toml", `${settings}\n${CAP}\ncoach.prices = ["some/model=1/2"]`);
  expect(await usageOf(home)).toMatchObject([{ estimate_usd: 0.0012 }]);
  expect(outcome(await home.ask())).toBe("answered");
});

test("the cap names every model whose price is unknown", async () => {
  const home = await coachAt({}, CAP);
  const usage = { ...NO_USAGE, input_tokens: 1000, cost_usd: null };
  for (const model of ["first", "second"]) {
    const at = home.services.now().toISOString();
    await home.services.sidecar.writeUsage({ at, purpose: "setup", backend: "openai-compatible", model, usage });
  }
  expect((await home.ask()).error[0].message).toContain("coach.prices first=IN/OUT,second=IN/OUT");
});

test("a model on this machine is free, and runs whatever the cap", async () => {
  const config = "coach.monthly_cap_usd = 0";
  for (const home of [await coachOn("ollama", { config }), await coachAt({ key: null, usage: null }, config)]) {
    delete home.services.home.env.COACH_OPENAI_API_KEY;
    expect([await home.ask(), await home.ask()].map(outcome)).toEqual(["answered", "answered"]);
    expect(await usageOf(home)).toMatchObject([{ cost_usd: 0, estimate_usd: 0 }]);
  }
});

test("a gateway on this machine that names a cost is not free", async () => {
  const home = await coachAt({ ...CHAT_SERVICES.openrouter, key: null }, CAP);
  delete home.services.home.env.COACH_OPENAI_API_KEY;
  expect([await home.ask(), await home.ask()].map(outcome)).toEqual(["answered", "cap_reached"]);
});

test.each(["anthropic-api", "openai-compatible"])(
  "on %s, a run counts before it ends, and when cancelled",
  async (backend) => {
    const { model, ask } = await coachOn(backend, { config: CAP });
    const [cancel, later] = [new AbortController(), []];
    model.script = inTurn(
      async () => {
        // The count now is all that a killed process would leave.
        later.push(await ask());
        cancel.abort();
        return { wait: new Promise(() => {}) };
      },
      { text: "Hello." },
    );
    expect(outcome(await ask({}, cancel.signal))).toBe("cancelled");
    expect([...later, await ask()].map(outcome)).toEqual(["cap_reached", "cap_reached"]);
  },
);

test("a cut stream counts at the run's own rate, and a refused request costs nothing", async () => {
  const home = await coachOn("openai-compatible");
  home.model.script = inTurn({ status: 503 }, { text: "Fine." }, { text: "Half", cut: true }, { text: "Fine." });
  expect((await home.ask()).usage).toMatchObject([{ input_tokens: 1000, cost_usd: 0.0032 }]);
  const [{ input_tokens, output_tokens, cost_usd }] = (await home.ask()).usage;
  expect(input_tokens).toBeGreaterThan(2000);
  expect(cost_usd).toBeCloseTo(((input_tokens + output_tokens) * 0.0032) / 1100, 6);
});

test("the demo spends from the household's own cap, on any day, and cannot lift it", async () => {
  const home = await coachOn("openai-compatible", { config: CAP });
  const { url, secret, close } = await startSidecarServer(home.services);
  onTestFinished(close);
  const demoOn = (day) => remoteServices({ SIDECAR_URL: url, SIDECAR_SECRET: secret }, fetch, home.services.now, day);
  const job = { id: "job_1", conversation: "job_1", question: "Hello", earlier: [] };
  const askIn = (demo) => runJob(demo, job, new AbortController().signal, () => {});
  expect(await askIn(demoOn("2026-12-14"))).toBe("answered");
  expect(outcome(await home.ask())).toBe("cap_reached");
  await expect(demoOn("2026-12-15").sidecar.writeSettings({ "coach.monthly_cap_usd": null })).rejects.toThrow(
    "Leave the demo",
  );
  expect([await askIn(demoOn("2026-12-15")), home.model.requests.length]).toEqual(["failed", 1]);
  expect(await usageOf(home)).toMatchObject([{ purpose: "demo", cost_usd: 0.0032 }]);
});

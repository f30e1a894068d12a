import { chmodSync, existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { writeSettings } from "../../memory-sync/config-store.ts";
import { productPath } from "../../memory-sync/home.ts";
import { runJob } from "../../shared/coach/agent/run-job.ts";
import { summariseUsage } from "../../shared/coach/agent/usage-log.ts";
import { shieldOf } from "../../shared/tools/shield.ts";
import { HOUSEHOLD_YAML } from "../support/family.ts";
import { household } from "../support/household.ts";
import { isAlive, serve } from "../support/server.ts";

const SEARCH = ["transactions_search", {}];
const eventually = (check) => vi.waitFor(check, { timeout: 20_000 });

async function coachWith(plan, { settings = {}, env = {} } = {}) {
  const home = await household(
    { checking: ["2026-11-04 -80.10 FERNHOLLOW GROCER", "2026-11-20 -900.00 RENT KERBRAT"] },
    { env, files: { "memory/household.yaml": HOUSEHOLD_YAML } },
  );
  home.write("plan.json", JSON.stringify(plan));
  const log = home.write("runs.jsonl", "");
  const fake = productPath("tests", "support", "fake-claude.js");
  const command = home.write("fake", `#!/bin/sh\nexec "${process.execPath}" "${fake}" "$@"\n`);
  chmodSync(command, 0o700);
  const all = { "coach.backend": "claude-code", "coach.claude_command": command, ...settings };
  await writeSettings(home.services.home, all);

  const recorded = () =>
    readFileSync(log, "utf8")
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  const ask = async (question = "Hello", signal = new AbortController().signal) => {
    const events = { delta: [], error: [], tool_call: [], answer: [], usage: [] };
    const job = { id: "job_1", conversation: "job_1", question, earlier: [] };
    const status = await runJob(home.services, job, signal, (type, data) =>
      events[type]?.push(JSON.parse(JSON.stringify(data))),
    );
    return { ...events, status };
  };
  const runs = () => recorded().filter(({ args }) => args);
  const results = () => recorded().flatMap(({ result }) => result ?? []);
  const expectNothingLeft = () =>
    eventually(() => {
      expect(runs().flatMap(({ pids }) => pids.filter(isAlive))).toEqual([]);
      expect(runs().filter(({ cwd }) => existsSync(dirname(cwd)))).toEqual([]);
    });
  return { ...home, ask, runs, results, expectNothingLeft };
}

describe.skipIf(process.platform === "win32")("the claude-code backend", () => {
  test("answers through the guarded tools, streams, and logs the notional cost", async () => {
    const coach = await coachWith([{ calls: [SEARCH], text: "Groceries took $80.10." }]);
    const { answer, delta } = await coach.ask();
    expect(answer).toMatchObject([{ text: "Groceries took $80.10.", unverified_numbers: [] }]);
    expect(delta.map(({ text }) => text).join("")).toBe("Groceries took $80.10.");
    expect(JSON.stringify(coach.results())).not.toMatch(/kerbrat/i);
    expect(await summariseUsage(coach.services)).toMatchObject([
      { backend: "claude-code", model: "sonnet", input_tokens: 1000, cache_read_tokens: 2000, cost_usd: 0.02 },
    ]);
    await coach.expectNothingLeft();
  });

  test("reaches what a pseudonym of the question stands for", async () => {
    const coach = await coachWith([]);
    await coach.add("card", ["2026-11-05 -12.30 CARREFOUR PLOEMEUR"]);
    const town = await (await shieldOf(coach.services.db, await coach.view())).redactor.sendable(
      coach.services.db,
      "Ploemeur",
    );
    coach.write("plan.json", JSON.stringify([{ calls: [[SEARCH[0], { merchant_contains: town }]], text: "Done." }]));
    await coach.ask(`What went in ${town}?`);
    expect(JSON.parse(coach.results()[0].content[0].text)).toMatchObject({ count: 1, total: -12.3 });
  });

  test("runs in an empty private folder, with no secret, and reads the question from stdin", async () => {
    const env = { ANTHROPIC_API_KEY: "hush", COACH_OPENAI_API_KEY: "hush", UNLISTED: "hush", NO_PROXY: "example" };
    const settings = {
      "coach.claude_env": "NO_PROXY, ANTHROPIC_API_KEY, COACH_OPENAI_API_KEY",
      "coach.claude_restricted": "true",
      "coach.max_budget_usd": "0.5",
    };
    const coach = await coachWith([{ text: "Yes." }], { env, settings });
    await coach.ask("Can we afford a holiday?");
    const [run] = coach.runs();
    expect(run).toMatchObject({
      files: [],
      modes: [0o700, 0o600],
      env: { NO_PROXY: "example", CLAUDE_CODE_DISABLE_ATTACHMENTS: "1" },
    });
    expect(JSON.stringify(run.env)).not.toMatch(/hush|COACH_/);
    expect(run.prompt).toContain("afford a holiday");
    const line = run.args.join("|");
    expect(line).not.toContain("afford a holiday");
    for (const part of ["--tools||", "--setting-sources||", "--strict-mcp-config", "--max-budget-usd|0.5|--restricted"])
      expect(line).toContain(part);
  });

  test("an untraced figure is repaired by a second run, which reads the first", async () => {
    const coach = await coachWith([{ calls: [SEARCH], text: "It was $4,321.77." }, { text: "It was $80.10." }]);
    const { answer, usage } = await coach.ask();
    expect(answer[0].text).toBe("It was $80.10.");
    expect(coach.runs()[1].prompt).toMatch(/Hello.*-80\.1\b.*4,321\.77/s);
    expect(usage[0].cost_usd).toBe(0.04);
  });

  test("calls past the budget are turned down, and the answer still arrives", async () => {
    const settings = { "coach.max_tool_calls": "1" };
    const coach = await coachWith([{ calls: [SEARCH, SEARCH], text: "Done." }], { settings });
    expect(await coach.ask()).toMatchObject({ status: "answered", tool_call: [{ name: SEARCH[0] }] });
    expect(coach.results().map(({ isError }) => isError)).toEqual([false, true]);
  });

  test.each([
    ["tools (Bash)", { init: { tools: ["Bash"] } }],
    ["MCP servers (mail)", { init: { mcp_servers: [{ name: "mail", status: "connected" }] } }],
    ["plugins (extra)", { init: { plugins: [{ name: "extra", path: "/plugins/extra" }] } }],
    ["skills (deploy)", { init: { skills: ["deploy"] } }],
    ["(reviewer)", { init: { agents: ["reviewer"] } }],
    ["hooks", { init: { hooks: { Stop: [] } } }],
    ["a hook", { init: null, lines: [{ type: "system", subtype: "hook_started" }] }],
    ["none of the coach's tools", { init: { tools: [] } }],
    ["cannot be checked", { init: { tools: null } }],
    ["before its set-up", { init: null, calls: [] }],
    ["not the coach's", { lines: [{ type: "assistant", message: { content: [{ type: "tool_use", name: "Read" }] } }] }],
  ])("a run that reports %s is stopped before any call", async (found, step) => {
    const coach = await coachWith([{ calls: [SEARCH], text: "Hello.", ...step }]);
    const message = expect.stringContaining(found);
    expect(await coach.ask()).toMatchObject({ error: [{ code: "not_isolated", message }], tool_call: [], delta: [] });
    await coach.expectNothingLeft();
  });

  test("with no init event, nothing is served, and the run is stopped after 45 s", async () => {
    const coach = await coachWith([{ init: null, calls: [SEARCH] }]);
    const timers = vi.spyOn(globalThis, "setTimeout");
    onTestFinished(() => timers.mockRestore());
    const job = coach.ask();
    await eventually(() => expect(coach.runs()).toHaveLength(1));
    expect((await fetch(coach.runs()[0].url, { method: "POST" })).status).toBe(401);
    const [expire] = timers.mock.calls.find(([, delay]) => delay === 45_000);
    expire();
    expect(await job).toMatchObject({ error: [{ code: "not_isolated" }], tool_call: [] });
  });

  test.each([
    ["model_failed", { crash: "Out of memory" }, 0],
    ["no_login", { result: { is_error: true, result: "Not logged in · Please run /login", total_cost_usd: 0 } }, 0],
    ["budget_reached", { result: { is_error: true, subtype: "error_max_budget_usd" } }, 0.02],
    ["model_declined", { result: { is_error: true, stop_reason: "refusal" } }, 0.02],
  ])("a run can end in %s, and its cost still counts", async (code, step, cost_usd) => {
    const coach = await coachWith([step]);
    expect(await coach.ask()).toMatchObject({ status: "failed", error: [{ code }], usage: [{ cost_usd }] });
  });

  test.each([
    ["egress_refused", { "privacy.local_only": "true" }],
    ["no_model", { "coach.claude_command": "./not-installed" }],
  ])("%s starts nothing", async (code, settings) => {
    const coach = await coachWith([{ text: "Hello." }], { settings });
    expect((await coach.ask()).error).toMatchObject([{ code }]);
    expect(coach.runs()).toEqual([]);
  });

  test("cancelling a hung run kills all that it started", async () => {
    const coach = await coachWith([{ calls: [SEARCH], hang: true }]);
    const cancel = new AbortController();
    const job = coach.ask("Hello", cancel.signal);
    await eventually(() => expect(coach.results()).toHaveLength(1));
    cancel.abort();
    expect(await job).toMatchObject({ status: "cancelled", usage: [{ cost_usd: null }] });
    await coach.expectNothingLeft();
  });

  test.each(["SIGTERM", "SIGKILL"])("a run started through workerd ends when the server gets %s", async (signal) => {
    const coach = await coachWith([{ calls: [SEARCH], hang: true }]);
    const server = await serve(coach);
    const asking = coach.run(["ask", "Hello"]);
    await vi.waitFor(() => expect(coach.results()).toHaveLength(1), { timeout: 90_000 });
    await server.stop(signal);
    for (const pid of server.record.runtimePids.filter(isAlive)) process.kill(pid, "SIGKILL");
    await asking;
    await coach.expectNothingLeft();
  });
});

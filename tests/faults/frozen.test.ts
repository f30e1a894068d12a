import { describe, expect, test } from "vitest";
import { API_KEY, loopbackAnthropic } from "../support/anthropic.ts";
import { makeHome } from "../support/home.ts";
import { serve } from "../support/server.ts";

/** A served home whose model starts an answer, and ends it when told to. */
async function served(onTestFinished) {
  const [home, model] = [makeHome({ COACH_ANTHROPIC_API_KEY: API_KEY }), await loopbackAnthropic()];
  home.write("home/config.toml", `llm.anthropic_base_url = "${model.url}"\ncoach.backend = "anthropic-api"`);
  let finish;
  const wait = new Promise((resolve) => (finish = resolve));
  model.script = () => ({ text: "Let me think about that.", wait });
  const server = await serve(home);
  const pids = { host: server.record.pid, workerd: server.record.runtimePids[0] };
  onTestFinished(async () => {
    process.kill(pids.host, "SIGCONT");
    // A frozen workerd must not keep its host from stopping.
    expect(await server.stop()).toBe(0);
    model.close();
    home.remove();
  });
  const isAsked = () => expect.poll(() => model.requests.length, { timeout: 60_000 }).toBe(1);
  return { home, server, pids, finish, isAsked };
}

describe.skipIf(process.platform === "win32").concurrent("a frozen server", () => {
  test.for(["host", "workerd"])("%s: every command ends, and names the process", async (part, { onTestFinished }) => {
    const { home, pids, isAsked } = await served(onTestFinished);
    const midAnswer = home.run(["ask", "Hello"]);
    await isAsked();
    process.kill(pids[part], "SIGSTOP");
    const later = [["ask", "Hello"], ["digest", "--weekly"], ["open"]].map((words) => home.run(words));
    const status = home.run(["schedule", "status"]);
    const stderr = expect.stringMatching(new RegExp(`does not answer.*${pids[part]}.*coach serve`));
    for (const ended of await Promise.all([midAnswer, ...later])) expect(ended).toMatchObject({ code: 1, stderr });
    expect(await status).toMatchObject({ code: 0, stdout: expect.stringContaining("no run yet"), stderr });
  });

  test("the worker refuses while its sidecar is frozen, and serves again after", async ({ onTestFinished }) => {
    const { server, pids } = await served(onTestFinished);
    const coverage = () => server.request("/api/v1/tools/coverage", server.record.secret, {});
    process.kill(pids.host, "SIGSTOP");
    const [refused, health] = await Promise.all([coverage(), server.request("/health")]);
    expect([health.status, refused.status, (await refused.json()).error.code]).toEqual([503, 503, "unavailable"]);
    process.kill(pids.host, "SIGCONT");
    expect((await coverage()).status).toBe(200);
  });

  test("is not confused with a model that takes longer than it takes to find one", async ({ onTestFinished }) => {
    const [slow, frozen] = await Promise.all([served(onTestFinished), served(onTestFinished)]);
    const answer = slow.home.run(["ask", "Hello"]);
    await slow.isAsked();
    process.kill(frozen.pids.workerd, "SIGSTOP");
    await frozen.home.run(["ask", "Hello"]);
    slow.finish();
    expect(await answer).toMatchObject({ code: 0, stdout: expect.stringContaining("Let me think") });
  });
});

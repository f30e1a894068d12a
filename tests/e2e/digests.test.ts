import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../../host/server.ts";
import { markAsCopy, takeOver } from "../../memory-sync/backup/copy-mark.ts";
import { digestRequest } from "../../shared/coach/agent/digest.ts";
import { listInsights } from "../../shared/tools/insights/insights.ts";
import { coachOn, inTurn } from "../support/coach.ts";
import { household } from "../support/household.ts";
import { readEvents, serve } from "../support/server.ts";

const digestsOf = async ({ services }) => (await listInsights(services, "2026-12-25")).map(({ skill }) => skill);

test("cron runs on workerd store exactly one digest, once it is turned on; the next needs a week and new data", async () => {
  const home = await household({ checking: ["2026-12-20 -20.00 GROCER"] });
  const server = await startServer(home.services, { port: 0 });
  onTestFinished(server.stop);
  const tick = server.fireCron;
  await tick();
  expect(await digestsOf(home)).toEqual([]);

  home.write("home/config.toml", "coach.schedule_weekly = true");
  markAsCopy(home.services.home);
  await tick();
  expect(await digestsOf(home)).toEqual([]);
  await takeOver(home.services.home);
  await Promise.all([tick(), tick()]);
  expect(await digestsOf(home)).toEqual(["digest-weekly"]);
  await server.stop();

  // A fortnight later, with the machine off in between.
  home.env.COACH_TODAY = "2027-01-08";
  expect((await home.run(["digest", "--weekly"])).stderr).toContain("Nothing has been imported since");
  await home.add("checking", ["2027-01-05 -7.00 GROCER"]);
  const later = await serve(home, ["--port", "0"]);
  onTestFinished(() => later.stop());
  await expect.poll(() => digestsOf(home), { timeout: 60_000 }).toHaveLength(2);
  expect(await home.coach("insights")).toContain("$7.00");
});

const WEEKLY = { rows: ["2026-12-20 -20.00 GROCER"], config: "coach.schedule_weekly = true" };
const HUNG = { text: "This week was ", wait: new Promise(() => {}) };
const stepOf = async (home) =>
  (await home.json("schedule", "status")).runs[0].steps.find(({ name }) => name === "digests");

test("a question takes the slot from a hung digest, which is then written once", async () => {
  const home = await coachOn("anthropic-api", WEEKLY);
  home.model.script = inTurn(HUNG, { text: "Hello to you." }, { text: "A quiet week." });
  const server = await startServer(home.services, { port: 0 });
  onTestFinished(server.stop);
  const tick = server.fireCron();
  await expect.poll(() => home.model.requests.length, { timeout: 60_000 }).toBe(1);
  expect(await home.coach("ask", "Hello")).toContain("Hello to you.");
  await tick;
  await server.fireCron();
  expect(await listInsights(home.services, "2026-12-25")).toMatchObject([
    { skill: "digest-weekly", body: expect.stringMatching(/\$20\.00.*A quiet week\.$/s) },
    { body: "Hello to you." },
  ]);
  expect(await stepOf(home)).toMatchObject({ status: "ok", summary: "The weekly digest is written." });
});

test("a digest gives up a silent model and keeps its figures, and the run says so", async () => {
  const home = await coachOn("anthropic-api", { ...WEEKLY, config: `${WEEKLY.config}\ncoach.timeout_seconds = 4` });
  home.model.script = () => HUNG;
  const server = await startServer(home.services, { port: 0 });
  onTestFinished(server.stop);
  await server.fireCron();
  expect(await digestsOf(home)).toEqual(["digest-weekly"]);
  expect(await stepOf(home)).toMatchObject({
    status: "warning",
    summary: expect.stringContaining("nothing for 2 seconds"),
  });
});

test("a digest that cannot be stored shows as failed, and is not lost", async () => {
  const home = await household({ checking: WEEKLY.rows }, { files: { "config.toml": WEEKLY.config } });
  const server = await startServer(home.services, { port: 0 });
  onTestFinished(server.stop);
  await home.services.db.run("create trigger refuse before insert on insights begin select raise(abort, 'no'); end");
  await server.fireCron();
  expect(await stepOf(home)).toMatchObject({ status: "failed" });
  await home.services.db.run("drop trigger refuse");
  await server.fireCron();
  expect([await digestsOf(home), (await stepOf(home)).status]).toEqual([["digest-weekly"], "ok"]);
});

test("a run at the terminal writes the digest with no server, and not again beside a job that is writing it", async () => {
  const home = await coachOn("anthropic-api", WEEKLY);
  let finish;
  home.model.script = inTurn({ text: "Late.", wait: new Promise((resolve) => (finish = resolve)) }, { text: "Early." });
  const late = home.ask(digestRequest("weekly", "2026-12-25"));
  await expect.poll(() => home.model.requests.length, { timeout: 60_000 }).toBe(1);
  expect(await home.coach("schedule", "run", "--due")).toContain("The weekly digest is written.");
  finish();
  expect([(await late).error[0].code, await digestsOf(home)]).toEqual(["not_due", ["digest-weekly"]]);
});

test("a digest waits for a question, can be cancelled while it waits, and is not what --continue follows up", async () => {
  const home = await coachOn("anthropic-api", WEEKLY);
  let finish;
  home.model.script = inTurn({ text: "Hello to you.", wait: new Promise((resolve) => (finish = resolve)) });
  const server = await serve(home);
  onTestFinished(() => server.stop());
  const post = (path, body) => server.request(`/api/v1/coach/${path}`, server.record.secret, body);
  const [question, digest] = [await post("stream", { question: "Hello" }), await post("digest", { kind: "weekly" })];
  expect((await post("digest", { kind: "weekly" })).status).toBe(409);
  await post(`jobs/${digest.headers.get("x-job-id")}/cancel`, {});
  expect((await readEvents(digest)).map(({ type }) => type)).toEqual(["notice", "done"]);
  const next = await post("digest", { kind: "weekly" });
  finish();
  for (const job of [question, next]) expect((await readEvents(job)).at(-1).data.status).toBe("answered");
  expect(await digestsOf(home)).toEqual(["digest-weekly", null]);
  expect((await home.json("ask", "--continue", "And?")).conversation).toBe(question.headers.get("x-job-id"));
});

test("a digest keeps a model that is slow to write, as long as its stream moves", async () => {
  const { model, ask, services } = await coachOn("anthropic-api", { ...WEEKLY, config: "coach.timeout_seconds = 4" });
  model.script = () => ({ text: "A quiet week." });
  const thinking = async (stream) => {
    for (let pings = 0; pings < 30; pings++) {
      stream.enqueue(Buffer.from('event: ping\ndata: {"type":"ping"}\n\n'));
      await sleep(100);
    }
  };
  services.fetch = async (...call) => {
    const response = await fetch(...call);
    return new Response(
      response.body.pipeThrough(new TransformStream({ start: (stream) => thinking(stream) })),
      response,
    );
  };
  expect((await ask(digestRequest("weekly", "2026-12-25"))).answer[0].text).toContain("A quiet week.");
});

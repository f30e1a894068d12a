import { encode } from "iconv-lite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { API_KEY, loopbackAnthropic } from "../support/anthropic.ts";
import { inTurn } from "../support/coach.ts";
import { purchases } from "../support/faults.ts";
import { makeHome } from "../support/home.ts";
import { isAlive, readEvents, serve } from "../support/server.ts";
import { reopened, rowsOf, storedHome } from "../support/stored-home.ts";
import { isThorough } from "../support/thorough.ts";

const home = storedHome(makeHome({ COACH_ANTHROPIC_API_KEY: API_KEY }));
const { token } = home.said;
let model;
let server;
let cookie;

const asOwner = (path, body) => server.request(`/api/v1/${path}`, server.record.secret, body);
const jsonOf = async (pending) => (await pending).json();

beforeAll(async () => {
  model = await loopbackAnthropic();
  const settings = `llm.anthropic_base_url = "${model.url}"\ncoach.backend = "anthropic-api"\nschedule.enabled = false`;
  home.write("home/config.toml", settings);
  server = await serve(home);
  cookie = (await fetch(server.link, { redirect: "manual" })).headers.get("set-cookie").split(";")[0];
});

afterAll(async () => {
  await server?.stop();
  for (const pid of server?.record.runtimePids.filter(isAlive) ?? []) process.kill(pid, "SIGKILL");
  model.close();
  home.remove();
});

test("the server's runtime decodes a Shift-JIS file", async () => {
  const bytes = encode("日付,摘要,金額\n2026-03-14,東京電力,-89.12\n2026-03-15,ヤマブキ商店,-34.80\n", "shift_jis");
  const file = { name: "meisai.csv", base64: Buffer.from(bytes).toString("base64") };
  const body = { file, answers: { account: "Tokyo" }, dry_run: true };
  const { report } = await jsonOf(server.request("/api/v1/actions/upload_statement", null, body, { cookie }));
  expect(JSON.stringify(report)).toContain("東京電力");
});

test("the CLI and the server write one home at once, lose nothing, and count a shared file once", async () => {
  // Each file is twenty purchases of an amount that names it.
  const upload = async (amount) => {
    const file = { name: `${amount}.csv`, base64: Buffer.from(purchases(20, amount)).toString("base64") };
    const body = { file, answers: { account: "Checking", same_account: true } };
    const answer = await jsonOf(server.request("/api/v1/actions/upload_statement", null, body, { cookie }));
    expect(answer).toHaveProperty("report.added");
    return answer.report.added;
  };
  const typed = isThorough ? [1, 2, 3, 4, 5] : [1, 2];
  const commands = typed.map((amount) =>
    home.json("import", home.write(`${amount}.csv`, purchases(20, amount)), "--account", "Checking", "--same-account"),
  );
  // The server writes for as long as any command lives, so that each of them meets it.
  let isRunning = true;
  const ended = Promise.all(commands).finally(() => {
    isRunning = false;
  });
  const uploaded = [1];
  let added = await upload(1);
  while (isRunning) {
    uploaded.push(uploaded.length + 10);
    added += await upload(uploaded.at(-1));
  }

  const amounts = [...new Set([...typed, ...uploaded])];
  expect((await ended).reduce((sum, report) => sum + report.added, added)).toBe(amounts.length * 20);
  expect(await reopened(home, rowsOf)).toHaveLength(home.said.rows.length + amounts.length * 20);
  const year = { date_from: "2025-01-01", date_to: "2025-12-31" };
  const { total } = await jsonOf(server.request("/api/v1/tools/spending_by_category", token, year));
  expect(total).toBe(amounts.reduce((sum, amount) => sum + amount * 20, 0));
});

test("when the sidecar is killed during a job, the worker says so, and a restart keeps the job's one proposal", async () => {
  const ops = [{ op: "append_text", value: "We have a dog." }];
  model.script = inTurn(
    { tools: [["memory_propose", { file: "profile.md", ops, reason: "Said so" }]] },
    { text: "I have proposed that for you.", wait: new Promise(() => {}) },
  );
  const job = (await readEvents(await asOwner("coach/stream", { question: "We have a dog" }), "delta"))[0].data.job_id;
  await server.stop("SIGKILL");

  const health = await server.request("/health");
  expect([health.status, (await health.json()).status]).toEqual([503, "no_database"]);
  const refusals = [
    server.request("/api/v1/tools/coverage", token, {}),
    server.request("/mcp", token, { jsonrpc: "2.0", id: 1, method: "ping" }),
    server.request("/api/v1/actions/list_imports", null, {}, { cookie }),
    asOwner("tools/coverage", {}),
    asOwner("memory/proposals"),
    asOwner("coach/stream", { question: "Hello" }),
  ];
  for (const response of await Promise.all(refusals)) {
    expect([response.status, await response.json()]).toEqual([
      503,
      { error: { code: "unavailable", message: expect.stringContaining("`coach serve`") } },
    ]);
  }

  server = await serve(home);
  expect((await readEvents(await asOwner(`coach/jobs/${job}/stream`))).at(-1).data.status).toBe("interrupted");
  const { proposals, skipped } = await jsonOf(asOwner("memory/proposals"));
  expect([proposals.map(({ file }) => file).sort(), skipped]).toEqual([["preferences.md", "profile.md"], []]);
  // Half an answer is not kept.
  expect((await jsonOf(asOwner("insights"))).insights).toMatchObject([{ title: "Rent is the largest cost" }]);
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { API_KEY, loopbackAnthropic, toolResultsIn } from "../support/anthropic.ts";
import { inTurn } from "../support/coach.ts";
import { ACCOUNT_LABEL, IBAN, moveIn, PRIVATE_WORDS } from "../support/family.ts";
import { makeHome } from "../support/home.ts";
import { LOOPBACK_BACKENDS } from "../support/models.ts";
import { isAlive, readEvents, serve } from "../support/server.ts";

const home = makeHome({ COACH_ANTHROPIC_API_KEY: API_KEY, COACH_OPENAI_API_KEY: API_KEY });
let model;
let server;

const configure = (extra = "") =>
  home.write(
    "home/config.toml",
    `[llm]\nanthropic_base_url = "${model.url}"\n[coach]\nbackend = "anthropic-api"\n${extra}`,
  );
const call = (path, body, headers) => server.request(`/api/v1/coach/${path}`, server.record.secret, body, headers);
const ask = (question = "Hello") => call("stream", { question });
const dataOf = (events, type) => events.filter((event) => event.type === type).map(({ data }) => data);

/** Makes the model start its answer and then stall, until the returned function is called. */
function stall() {
  let release;
  const wait = new Promise((resolve) => {
    release = resolve;
  });
  model.script = () => ({ text: "Thinking about it now.", wait });
  return release;
}

/** A model that looks up last month, and answers from what it got. */
function lookUpLastMonth(request) {
  // Asked to check its figures, it repeats itself.
  const [spending, search] = toolResultsIn({ messages: request.messages.slice(0, 3) });
  if (!spending) {
    return {
      tools: [
        ["spending_by_category", { timeframe: "last_month" }],
        ["transactions_search", { month: "2026-11", account: "account-main-1" }],
      ],
    };
  }
  const rent = search.transactions.find(({ amount }) => amount === -820);
  return {
    text: `adult-1 spent €${spending.total} from ${rent.account}, most of it in ${rent.ref}. Next month: €1,234.56.`,
  };
}

beforeAll(async () => {
  model = await loopbackAnthropic();
  await moveIn(home);
  configure();
  server = await serve(home);
});

afterEach(() => configure());

afterAll(async () => {
  await server?.stop();
  model.close();
  home.remove();
});

test("a question streams through with real tool calls, and the model learns no name, label or IBAN", async () => {
  model.script = lookUpLastMonth;
  const events = await readEvents(
    await ask(`What did Maëlle KERBRAT spend from ${ACCOUNT_LABEL} (${IBAN}) in Ploemeur last month?`),
  );

  const answer = `Maëlle Kerbrat spent €1011.84 from ${ACCOUNT_LABEL}, most of it in #3. Next month: €1,234.56.`;
  expect(
    dataOf(events, "delta")
      .map(({ text }) => text)
      .join(""),
  ).toBe(answer + answer);
  expect(dataOf(events, "answer")).toMatchObject([
    { text: answer, unverified_numbers: ["1,234.56"], suspicious: false },
  ]);
  expect([...new Set(events.map(({ type }) => type))]).toEqual([
    "meta",
    "status",
    "tool_call",
    "tool_result",
    "delta",
    "notice",
    "citation",
    "usage",
    "answer",
    "done",
  ]);
  expect(events.map(({ id }) => id)).toEqual(events.map((_, index) => index + 1));
  // Three turns of 1,000 in at $2, 100 out at $10 and 2,000 cached at $0.10 per million.
  expect(dataOf(events, "usage")).toMatchObject([{ input_tokens: 3000, output_tokens: 300, cost_usd: 0.0096 }]);

  expect(model.requests[0].messages[0].content).toMatch(
    /What did adult-1 spend from account-main-1 \(account-main-1\) in \[place\]-\w{8} last month\?/,
  );
  expect(model.raw.join()).not.toMatch(PRIVATE_WORDS);
});

test("nothing on disk outside the memory holds a name in the clear", () => {
  const files = readdirSync(home.root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const stored = files
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => !path.includes(join(home.root, "memory")));
  const contents = stored.map((path) => readFileSync(path, "latin1")).join();
  expect(contents).toContain("What did adult-1 spend");
  expect(contents).not.toMatch(/kerbrat|boursorama|quillmere|ploemeur/i);
});

test("a town is searched by its pseudonym, and its question reads as typed after a restart", async () => {
  const typed = "what did MAELLE spend in Ploemeur?";
  const townIn = ({ messages }) => /\[place\]-\w{8}/.exec(messages[0].content)[0];
  const lookUpTown = () =>
    inTurn(
      (request) => ({ tools: [["query_totals", { month: "2026-11", merchant_contains: townIn(request) }]] }),
      (request) => ({ text: `In ${townIn(request).replace("-", "\u2011")}: €${toolResultsIn(request)[0]?.total}.` }),
    );
  model.script = lookUpTown();
  const [{ data: meta }] = await readEvents(await ask(typed));
  await server.stop();
  server = await serve(home);

  expect((await (await call("jobs")).json()).jobs.at(-1).question).toBe(typed);
  expect(dataOf(await readEvents(await call(`jobs/${meta.job_id}/stream`)), "meta")[0].question).toBe(typed);
  const { insights } = await (await server.request("/api/v1/insights", server.record.secret)).json();
  expect(insights.map(({ title }) => title)).toContain(typed);

  model.script = lookUpTown();
  const events = await readEvents(await call("stream", { question: "And there?", conversation: meta.job_id }));
  // 84.37 + 61.08 + 12.90
  const text = "In Ploemeur: €158.35.";
  expect(dataOf(events, "answer")).toMatchObject([{ text, unverified_numbers: [] }]);
  expect(
    dataOf(events, "delta")
      .map((delta) => delta.text)
      .join(""),
  ).toBe(text);
  expect(dataOf(events, "tool_call")[0].arguments.merchant_contains).toBe("Ploemeur");
  expect(model.raw.join()).not.toMatch(PRIVATE_WORDS);
});

test("one job runs at a time, outlives its client, and replays from any event", async () => {
  const release = stall();
  const seen = await readEvents(await ask(), "delta");
  const job = seen[0].data.job_id;
  const busy = await ask();
  const error = { code: "coach_busy", message: expect.stringContaining("Coach page") };
  expect([busy.status, await busy.json()]).toEqual([409, { error }]);

  const following = await call(`jobs/${job}/stream?after=${seen.length}`);
  release();
  const rest = await readEvents(following);
  expect(rest.at(-1).data).toEqual({ status: "answered" });
  expect(await readEvents(await call(`jobs/${job}/stream`))).toEqual([...seen, ...rest]);
  expect(
    await readEvents(await call(`jobs/${job}/stream?after=0`, undefined, { "last-event-id": `${seen.length}` })),
  ).toEqual(rest);
});

test("cancelling ends the job and frees the slot", async () => {
  stall();
  const job = (await readEvents(await ask(), "delta"))[0].data.job_id;
  expect(await (await call(`jobs/${job}/cancel`, {})).json()).toEqual({ cancelled: true });
  expect((await readEvents(await call(`jobs/${job}/stream`))).at(-1).data).toEqual({ status: "cancelled" });
  expect(await (await call(`jobs/${job}/cancel`, {})).json()).toEqual({ cancelled: false });
  expect((await call("jobs/job_0/cancel", {})).status).toBe(404);
});

test("a model that stalls runs out of time", async () => {
  configure("timeout_seconds = 1");
  stall();
  const events = await readEvents(await ask());
  expect(dataOf(events, "notice")).toMatchObject([{ code: "timeout" }]);
  expect(events.at(-1).data).toEqual({ status: "timed_out" });
});

test("a model that would call tools for ever is made to answer", async () => {
  configure("max_tool_calls = 3");
  model.script = ({ tool_choice }) =>
    tool_choice?.type === "none"
      ? { text: "Done." }
      : {
          tools: [
            ["coverage", {}],
            ["accounts", {}],
          ],
        };
  const events = await readEvents(await ask());
  expect(dataOf(events, "tool_result").map(({ is_error }) => is_error)).toEqual([false, false, false, true]);
  expect(dataOf(events, "notice")).toMatchObject([{ code: "tool_budget" }]);
  expect(dataOf(events, "answer")).toMatchObject([{ text: "Done." }]);
});

test("a wrong key ends in a clear error", async () => {
  model.script = () => ({ status: 401 });
  const events = await readEvents(await ask());
  expect(dataOf(events, "error")).toMatchObject([{ code: "wrong_key" }]);
  expect(events.at(-1).data).toEqual({ status: "failed" });
});

test.each(["openai-compatible", "ollama"])("%s works from workerd too", async (backend) => {
  const other = await LOOPBACK_BACKENDS[backend].start();
  onTestFinished(other.close);
  home.write(
    "home/config.toml",
    `coach.backend = "${backend}"
${LOOPBACK_BACKENDS[backend].settings(other.url)}`,
  );
  other.script = inTurn({ tools: [["coverage", {}]] }, { text: "Fine, adult-1." });
  expect(dataOf(await readEvents(await ask()), "answer")).toMatchObject([{ text: "Fine, Maëlle Kerbrat." }]);
});

test("a follow-up keeps its conversation, a new question does not, and both answers are kept as insights", async () => {
  model.script = () => ({ text: "Mostly rent." });
  const first = await home.json("ask", "Where does Corentin's money go?");
  const second = await home.json("ask", "--continue", "And before that?");
  expect(second.conversation).toBe(first.job_id);
  expect(model.requests.at(-1).messages[0].content).toMatch(/kid-1's money.*Mostly rent.*And before that/s);
  await home.json("ask", "Something else");
  expect(model.requests.at(-1).messages[0].content).not.toContain("Mostly rent");
  expect((await call("stream", { question: "Hm", conversation: "job_0" })).status).toBe(404);

  await server.request(`/api/v1/insights/${first.insight}`, server.record.secret, { status: "done" });
  const { insights } = await (await server.request("/api/v1/insights", server.record.secret)).json();
  expect(insights.find(({ id }) => id === first.insight)).toMatchObject({
    kind: "answer",
    status: "done",
    title: "Where does Corentin's money go?",
  });
});

test("the owner can look up a reference or a pseudonym", async () => {
  const { transactions } = JSON.parse(
    await home.coach("tool", "transactions_search", "--args", '{"amount_min":800,"direction":"out"}'),
  );
  expect(
    (await (await call("resolve", { refs: [transactions[0].ref, "kid-1", "h_0000000000"] })).json()).resolved,
  ).toMatchObject([
    { transaction: { amount: -820, account: ACCOUNT_LABEL } },
    { name: "Corentin Kerbrat" },
    { name: null, transaction: null },
  ]);
});

test("after a crash, the next server ends the orphan and the job, and takes a new question", async () => {
  stall();
  const job = (await readEvents(await ask(), "delta"))[0].data.job_id;
  const { runtimePids } = server.record;
  await server.stop("SIGKILL");
  server = await serve(home);
  expect(runtimePids.filter(isAlive)).toEqual([]);

  const events = await readEvents(await call(`jobs/${job}/stream`));
  expect(events.slice(-2)).toMatchObject([
    { type: "error", data: { code: "interrupted" } },
    { data: { status: "interrupted" } },
  ]);
  model.script = () => ({ text: "Back." });
  expect(await home.coach("ask", "Are", "you", "there?")).toBe("Back.\n");
});

test("coach ask starts a server when none is running, and leaves none behind", async () => {
  await server.stop();
  model.script = lookUpLastMonth;
  expect(await home.json("ask", "Where did my money go last month?")).toMatchObject({
    answer: expect.stringContaining("Maëlle Kerbrat spent €1011.84"),
    unverified_numbers: ["1,234.56"],
    suspicious: false,
    proposals: [],
    usage: { output_tokens: 300 },
  });
  expect(readdirSync(home.root)).not.toContain("server.json");
});

test("with no model or no key, coach ask says how to connect one", async () => {
  const withoutKey = await home.run(["ask", "Hello"], {
    env: { COACH_ANTHROPIC_API_KEY: "", ANTHROPIC_API_KEY: API_KEY },
  });
  expect(withoutKey).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("coach secret set anthropic_api_key"),
  });
  home.write("home/config.toml", "");
  expect((await home.run(["ask", "Hello"])).stderr).toContain("coach config set coach.backend anthropic-api");
});

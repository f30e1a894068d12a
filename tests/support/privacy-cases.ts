import { onTestFinished } from "vitest";
import { submit } from "../../shared/coach/agent/job.ts";
import { runJob } from "../../shared/coach/agent/run-job.ts";
import { TOOLS } from "../../shared/tools/registry.ts";
import { addCategory } from "../../shared/view/decisions/own-categories.ts";
import { setNote } from "../../shared/view/decisions/tags-and-notes.ts";
import { API_KEY } from "./anthropic.ts";
import { household, statement } from "./household.ts";
import { LOOPBACK_BACKENDS } from "./models.ts";

// A case is a household, with questions that hold secrets, plain questions, and secrets that no tool may give.

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const MONTHS = Array.from({ length: 12 }, (_, month) => `2026-${String(month + 1).padStart(2, "0")}`);

/** The case's household, with a year of its rows, and a coach that talks to a loopback model. */
export async function homeOfCase(one, { declared, detail = "coarse" }) {
  const backend = LOOPBACK_BACKENDS["anthropic-api"];
  const model = await backend.start();
  onTestFinished(model.close);
  const { country, currency, accounts, rows } = one;
  const memory = { ...one.memory, "household.yaml": { country, currency, members: declared ? one.members : [] } };
  const files = Object.fromEntries(
    Object.entries(memory).map(([name, value]) => [
      `memory/${name}`,
      typeof value === "string" ? value : JSON.stringify(value),
    ]),
  );
  files["config.toml"] =
    `privacy.model_detail = "${detail}"\ncoach.backend = "anthropic-api"\n${backend.settings(model.url)}`;
  const lines = MONTHS.flatMap((month) =>
    rows.flatMap(({ text, amount, once }, at) =>
      once && month !== "2026-12"
        ? []
        : `${month}-${String(1 + (at % 27)).padStart(2, "0")} ${amount.toFixed(2)} ${text}`,
    ),
  );
  const checking = statement(lines, { currency });
  for (const row of checking.rows) row.spender = rows.find(({ text }) => text === row.description).spender;
  const home = await household(
    { [accounts.checking]: checking, [accounts.savings]: statement(["2026-12-01 5.00 INTEREST"], { currency }) },
    { files, env: { COACH_TODAY: "2027-01-01", COACH_ANTHROPIC_API_KEY: API_KEY } },
  );
  for (const id of one.own_categories) await addCategory(home.services, id);
  const { transactions } = await home.view();
  for (const { text, note } of rows.filter((row) => row.note))
    await setNote(home.services, transactions.findLast(({ description }) => description === text).id, note);

  /** The first message that the model gets for a question. */
  const sent = async (question) => {
    const start = async (request) => {
      const job = {
        ...request,
        id: `job_${model.requests.length}`,
        conversation: `job_${model.requests.length}`,
        earlier: [],
      };
      await runJob(home.services, job, new AbortController().signal, () => {});
      return { outcome: "started", jobId: job.id };
    };
    const before = model.requests.length;
    await submit(home.services, { start }, { question });
    const { content } = model.requests[before].messages[0];
    return typeof content === "string" ? content : content.map(({ text }) => text).join("\n");
  };
  return { ...home, sent };
}

/** The questions of which a secret reaches the model, as it gets them. */
export async function leakedQuestions(home, { questions }, declared) {
  const frame = new Set((await home.sent("?")).split("\n"));
  const leaks = [];
  for (const { question, secrets, unknowable } of questions) {
    if (unknowable === "always" || (unknowable && !declared)) continue;
    const message = (await home.sent(question))
      .split("\n")
      .filter((line) => !frame.has(line))
      .join("\n");
    // A pseudonym's hash may hold any digits.
    const read = plain(message.replace(/[-_][0-9a-f]{8}\b/g, ""));
    if (secrets.some((secret) => read.includes(plain(secret)))) leaks.push(message);
  }
  return leaks;
}

/** The plain questions that do not reach the model word for word, as it gets them. */
export async function alteredQuestions(home, { plain_questions }) {
  const altered = [];
  for (const { question } of plain_questions) {
    const message = await home.sent(question).catch(({ code }) => code);
    if (!message.includes(question)) altered.push(`${question} => ${message.split("\n").at(-1)}`);
  }
  return altered;
}

/** The secrets that a tool gives a model as a word, and the tools whose result is withheld. */
export async function leakingTools(home, { never_in_tool_results }) {
  const faults = [];
  const calls = TOOLS.filter(({ writes }) => !writes).map(({ name }) => [name, {}]);
  const { transactions } = await home.modelTool("transactions_search", { limit: 50 });
  calls.push(
    ["transactions_search", { limit: 50 }],
    ...transactions.map(({ ref }) => ["explain_transaction", { ref }]),
  );
  for (const [name, args] of calls) {
    const result = await home.modelTool(name, args).catch(({ code, message }) => ({ code, message }));
    if (result.code === "withheld" || result.code === "unknown_tool") faults.push(`${name} is ${result.code}`);
    const words = ` ${plain(JSON.stringify(result).replaceAll("\\n", " ")).replace(/[^\p{L}\p{N}]+/gu, " ")} `;
    for (const { secret } of never_in_tool_results)
      if (words.includes(` ${plain(secret).replace(/[^\p{L}\p{N}]+/gu, " ")} `)) faults.push(secret);
  }
  return [...new Set(faults)];
}

// The coach's own share of a question: hiding its names, and checking the answer. The model answers at once.
import { previewQuestion } from "../../shared/coach/agent/preview.ts";
import { runJob } from "../../shared/coach/agent/run-job.ts";
import { generateDemo } from "../../shared/ledger/demo/generate.ts";
import { storeDemo } from "../../shared/ledger/demo/store.ts";
import { API_KEY, loopbackAnthropic, toolResultsIn } from "../support/anthropic.ts";
import { inNewHome } from "./new-home.ts";

const TODAY = "2026-12-25";
const QUESTION = "What did my sister Thandiwe and I spend at the bakery on Mill Lane in November, and on what else?";
const CALLS = ["category", "merchant"].map((group_by) => ["query_totals", { month: "2026-11", group_by }]);

function reply(request) {
  const groups = toolResultsIn(request).flatMap((result) => result.groups.slice(0, 10));
  if (groups.length === 0) return { tools: CALLS };
  const lines = groups.map(
    ({ category, merchant, total }) => `- ${merchant?.untrusted_text ?? category}: $${total.toFixed(2)}`,
  );
  return { text: `In November:\n\n${lines.join("\n")}` };
}

async function ask(services, id) {
  const job = { id, conversation: id, question: "Where did November's money go?", earlier: [] };
  await runJob(services, job, new AbortController().signal, (type, data) => {
    if (type === "error") throw new Error(data.message);
    if (type === "answer" && (data.figures.length !== 20 || data.unverified_numbers.length > 0))
      throw new Error(`Not every figure was traced: ${data.unverified_numbers}`);
  });
}

async function cpuMs(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

const model = Object.assign(await loopbackAnthropic(), { script: reply });
const results = {};
for (const rows of [10_000, 100_000]) {
  results[`${rows} rows, CPU ms`] = await inNewHome(TODAY, async (home) => {
    await storeDemo(home.db, generateDemo({ country: "US", today: TODAY, rows }), new Date(0));
    await home.sidecar.writeSettings({ "llm.anthropic_base_url": model.url });
    await home.sidecar.writeSettings({ "coach.backend": "anthropic-api" });
    await home.sidecar.writeSecret("anthropic_api_key", API_KEY);
    await home.view();
    const firstMarks = await cpuMs(() => previewQuestion(home, "Hello"));
    const typing = await cpuMs(async () => {
      for (let end = 1; end <= QUESTION.length; end++) await previewQuestion(home, QUESTION.slice(0, end));
    });
    return {
      "first marks": firstMarks,
      "each keystroke": Math.round(typing / QUESTION.length),
      "first answer": await cpuMs(() => ask(home, "job_1")),
      "next answer": await cpuMs(() => ask(home, "job_2")),
    };
  });
}
model.close();
console.table(results);

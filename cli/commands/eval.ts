import type { Command } from "commander";
import { evaluate } from "../../host/evaluate.ts";
import { sumBy } from "../../shared/base/collections/group.ts";
import { oneLine, plural, shorten } from "../../shared/base/text/words.ts";
import { tokensIn } from "../../shared/coach/agent/backend.ts";
import { connectBackend } from "../../shared/coach/agent/connect.ts";
import { planRounds } from "../../shared/coach/evaluation/plan.ts";
import { type MarkedQuestion, scoreOf } from "../../shared/coach/evaluation/score.ts";
import { parseLimit } from "../limit.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { type LocalServices, withServices } from "../services.ts";
import { stopSignal } from "../signals.ts";

interface Options {
  limit?: number;
  json?: boolean;
}

export default function addEvalCommand(program: Command): void {
  program
    .command("eval")
    .option("--limit <count>", "ask only so many", parseLimit)
    .option("--json", "print the score and every answer as JSON")
    .addHelpText("after", "\nExample:\n  coach eval --limit 6")
    .action((options: Options) => withServices((user) => run(user, options)));
}

async function run(user: LocalServices, { limit, json }: Options): Promise<void> {
  const backend = await connectBackend(user, (await user.sidecar.readHome()).config);
  const rounds = planRounds(limit);
  const planned = sumBy(rounds, ({ questions }) => questions.length);
  remark(`Asking ${backend.model} at ${backend.recipient} ${plural(planned, "question")} about invented households.`);
  remark("On a paid service each one costs money. None of your own data is sent. Ctrl-C stops.\n");

  const marked: MarkedQuestion[] = [];
  const onMarked = (latest: MarkedQuestion) => {
    marked.push(latest);
    printProgress(latest, `${marked.length}/${planned}`);
  };
  try {
    await evaluate(rounds, { user, signal: stopSignal(), onMarked });
  } finally {
    // What was paid for is reported, even when the run stops early.
    const score = scoreOf(marked);
    if (json) printJson({ backend: backend.name, model: backend.model, planned, ...score, questions: marked });
    else if (marked.length > 0) printScore(backend.model, planned, score);
  }
  if (marked.every(({ outcome }) => outcome === "failed")) process.exitCode = 1;
}

function printProgress({ outcome, question, expected, answer, error }: MarkedQuestion, place: string): void {
  const detail = (text: string) => remark(`${" ".repeat(15)}${text}`);
  remark(`${place.padStart(5)}  ${outcome.padEnd(6)}  ${question}`);
  if (outcome === "wrong") detail(`Expected ${expected}. It said: ${shorten(oneLine(answer ?? ""), 160)}`);
  if (error) detail(String(error.message));
}

function printScore(model: string, planned: number, score: ReturnType<typeof scoreOf>): void {
  const { asked, right, wrong, failed, usage, seconds } = score;
  const facts = {
    Model: model,
    "Right answers": `${right} of ${asked} (${wrong} wrong, ${failed} failed)`,
    "Not asked": planned > asked && String(planned - asked),
    "Untraced numbers": String(score.untraced_numbers),
    Tokens: `${tokensIn(usage).toLocaleString()} in, ${usage.output_tokens.toLocaleString()} out`,
    Cost: usage.cost_usd === null ? "unknown" : `$${usage.cost_usd.toFixed(4)}`,
    Time: `${seconds} s, or ${(seconds / asked).toFixed(1)} s a question`,
  };
  remark("");
  printTable(score.topics, [
    ["Topic", ({ topic }) => topic],
    ["Right", (topic) => `${topic.right} of ${topic.asked}`, "right"],
  ]);
  print("");
  for (const [label, value] of Object.entries(facts)) if (value) print(`${label.padEnd(17)} ${value}`);
}

import { askServer } from "../host/coach-client.ts";
import { withServer } from "../host/server.ts";
import { type UserError, userError } from "../shared/base/errors/user-error.ts";
import type { EventData, NumberedEvent } from "../shared/coach/agent/events.ts";
import { errorOf } from "../shared/coach/agent/faults.ts";
import { print, printable, printJson, remark } from "./output.ts";
import { receiptLines, withCommands } from "./receipts.ts";
import type { LocalServices } from "./services.ts";
import { stopSignal } from "./signals.ts";

/** Starts a job on the home's server, and prints its answer as it comes, or as JSON at the end. */
export async function printJob(services: LocalServices, route: string, body: object, json?: boolean): Promise<void> {
  const events: NumberedEvent[] = [];
  const show = json ? undefined : liveView();
  const signal = stopSignal();
  const onEvent = (event: NumberedEvent) => {
    events.push(event);
    show?.(event);
  };
  await withServer(services, (server) => askServer(server, route, body, signal, onEvent));

  const result = resultOf(events);
  if (json) printJson(result);
  else printChecks(result);
  // An answer that was cut off gets its checks, and is still a failure.
  if (events.some((event) => event.type === "done" && event.data.status !== "answered")) throw failureOf(events);
}

function failureOf(events: NumberedEvent[]): UserError {
  const faults = events.flatMap((event) => (event.type === "error" || event.type === "notice" ? event.data : []));
  const last = faults.at(-1);
  return last ? errorOf(last) : userError("no_answer.at_all");
}

/** What `--json` prints of a finished job. It throws if the job gave no answer. */
function resultOf(events: NumberedEvent[]) {
  const all = <Type extends keyof EventData>(type: Type) =>
    events.flatMap((event) => (event.type === type ? (event.data as EventData[Type]) : []));
  const [[answer], [meta], [usage = null], notices] = [all("answer"), all("meta"), all("usage"), all("notice")];
  if (!answer) throw failureOf(events);
  const { text, ...checks } = answer;
  const { question: _, ...about } = meta ?? { question: "", model: null };
  return {
    answer: text,
    ...checks,
    figures: withCommands(checks.figures),
    usage,
    notices,
    tool_calls: all("tool_call").map(({ id: _, ...call }) => call),
    ...about,
  };
}

function printChecks(result: ReturnType<typeof resultOf>): void {
  const { figures, unverified_numbers, proposals, usage, model, ai_generated } = result;
  if (figures.length > 0) print(["", "Receipts:", ...receiptLines(figures)].join("\n"));
  if (unverified_numbers.length > 0)
    remark(`Check these figures, which could not be traced to a tool: ${unverified_numbers.join("; ")}`);
  for (const id of proposals) remark(`The coach proposes a change to the memory. Review it: coach memory accept ${id}`);
  const cost = usage?.cost_usd ? `, about $${usage.cost_usd.toFixed(4)}` : "";
  if (ai_generated) remark(`Written by an AI model (${model}${cost}).`);
}

function liveView(): (event: NumberedEvent) => void {
  let isMidLine = false;
  return (event) => {
    if (event.type === "delta") {
      process.stdout.write(printable(event.data.text));
      isMidLine = !event.data.text.endsWith("\n");
      return;
    }
    if (isMidLine) process.stdout.write("\n");
    isMidLine = false;
    // A notice that ends the job is printed as its failure.
    if (event.type === "notice" && !["cancelled", "timeout"].includes(event.data.code))
      remark(`Note: ${event.data.message}`);
    if (event.type === "tool_call") remark(`· ${event.data.name} ${JSON.stringify(event.data.arguments)}`);
  };
}

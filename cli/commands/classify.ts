import { type Command, Option } from "commander";
import { plural } from "../../shared/base/text/words.ts";
import type { Label } from "../../shared/coach/labelling/reply.ts";
import type { LabelRequest } from "../../shared/coach/labelling/request.ts";
import { SURE_ENOUGH } from "../../shared/view/merchants/recognition.ts";
import { parseLimit } from "../limit.ts";
import { print, printJson, printTable, remark } from "../output.ts";
import { type LocalServices, withServices } from "../services.ts";

interface Options {
  send?: boolean;
  forget?: boolean;
  limit: number;
  json?: boolean;
}

export default function addClassifyCommand(program: Command): void {
  program
    .command("classify")
    .option("--send", "send the names to your model, and store its labels")
    .option("--limit <count>", "how many names, most money first", parseLimit, 200)
    .addOption(new Option("--forget", "remove every label that a model gave").conflicts(["send", "limit"]))
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach classify\n  coach classify --send --limit 50")
    .action((options: Options) => withServices((services) => (options.forget ? forget : classify)(services, options)));
}

async function classify(services: LocalServices, { send, limit, json }: Options): Promise<void> {
  const { leftoversOf } = await import("../../shared/coach/labelling/leftovers.ts");
  const { requestsFor } = await import("../../shared/coach/labelling/request.ts");
  const { businesses, keptBack } = await leftoversOf(services.db, await services.view());
  const requests = requestsFor(businesses.slice(0, limit));

  if (requests.length === 0 && !json) print("No business is left to label.");
  else if (send) await sendAll(services, requests, json);
  else await printRequests(requests, json);
  if (businesses.length > limit)
    remark(`${businesses.length - limit} more have less at stake. Raise --limit for them.`);
  if (keptBack > 0)
    remark(`Kept back: ${plural(keptBack, "name")} that could identify someone. Settle those with \`coach review\`.`);
}

async function printRequests(requests: LabelRequest[], json?: boolean): Promise<void> {
  const { INSTRUCTIONS } = await import("../../shared/coach/labelling/request.ts");
  const messages = requests.map(({ message }) => message);
  if (json) return printJson({ system: INSTRUCTIONS, messages });
  print(`# System prompt\n\n${INSTRUCTIONS}`);
  for (const [index, message] of messages.entries()) print(`\n# Message ${index + 1}\n\n${message}`);
  remark("\nNothing was sent. To send this to your model, add --send.");
}

async function sendAll(services: LocalServices, requests: LabelRequest[], json?: boolean): Promise<void> {
  const { labelMerchants } = await import("../../shared/coach/labelling/labels.ts");
  const labels: Label[] = [];
  for (const request of requests) {
    const given = await labelMerchants(services, request);
    labels.push(...given);
    const missing = request.merchants.length - given.length;
    const rest = missing > 0 ? ` No valid answer came for ${missing} more, which the next run sends again.` : "";
    remark(`Stored ${plural(given.length, "label")}.${rest}`);
  }
  if (json) return printJson({ labels: labels.map((label) => ({ ...label, merchant: label.merchant.name })) });
  printTable(labels, [
    ["Merchant", ({ merchant }) => merchant.name],
    ["Model's label", ({ category }) => category ?? "could not tell"],
    ["Confidence", ({ category, confidence }) => (category ? String(confidence) : ""), "right"],
    ["", ({ category, confidence }) => (category && confidence < SURE_ENOUGH ? "only a hint for `coach review`" : "")],
  ]);
}

async function forget({ db }: LocalServices, { json }: Options): Promise<void> {
  const { forgetLabels } = await import("../../shared/coach/labelling/labels.ts");
  const removed = await forgetLabels(db);
  if (json) printJson({ removed });
  else print(`Removed ${plural(removed, "label")}. Your own corrections stay.`);
}

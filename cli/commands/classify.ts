import { type Command, Option } from "commander";
import { modelActions } from "../../shared/actions/settings/model.ts";
import { plural } from "../../shared/base/text/words.ts";
import { leftoversOf } from "../../shared/coach/labelling/leftovers.ts";
import { INSTRUCTIONS, type LabelRequest, requestsFor } from "../../shared/coach/labelling/request.ts";
import { SURE_ENOUGH } from "../../shared/view/merchants/recognition.ts";
import { act } from "../change.ts";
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
  const messages = requests.map(({ message }) => message);
  if (json) return printJson({ system: INSTRUCTIONS, messages });
  print(`# System prompt\n\n${INSTRUCTIONS}`);
  for (const [index, message] of messages.entries()) print(`\n# Message ${index + 1}\n\n${message}`);
  remark("\nNothing was sent. To send this to your model, add --send.");
}

async function sendAll(services: LocalServices, requests: LabelRequest[], json?: boolean): Promise<void> {
  const labels = [];
  for (const { merchants } of requests) {
    const given = await act(services, modelActions.label_merchants, { keys: merchants.map(({ key }) => key) });
    labels.push(...given.labels);
    const missing = merchants.length - given.labels.length;
    const rest = missing > 0 ? ` No valid answer came for ${missing} more, which the next run sends again.` : "";
    remark(`Stored ${plural(given.labels.length, "label")}.${rest}`);
  }
  if (json) return printJson({ labels });
  printTable(labels, [
    ["Merchant", ({ merchant }) => merchant],
    ["Model's label", ({ category }) => category ?? "could not tell"],
    ["Confidence", ({ category, confidence }) => (category ? String(confidence) : ""), "right"],
    ["", ({ category, confidence }) => (category && confidence < SURE_ENOUGH ? "only a hint for `coach review`" : "")],
  ]);
}

async function forget(services: LocalServices, { json }: Options): Promise<void> {
  const { removed } = await act(services, modelActions.forget_labels, {});
  if (json) printJson({ removed });
  else print(`Removed ${plural(removed, "label")}. Your own corrections stay.`);
}

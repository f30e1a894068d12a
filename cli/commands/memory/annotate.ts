import type { Command } from "commander";
import { freeId } from "../../../shared/home/memory/free-id.ts";
import { apply, type ChangeOptions, changing } from "./apply.ts";

type Texts = "merchantKey" | "description" | "dateFrom" | "dateTo" | "amountMin" | "amountMax";
type Lists = "txKeys" | "categoryIn" | "weekdays" | "tags";
type Options = ChangeOptions & Partial<Record<Texts | "category" | "event" | "note", string> & Record<Lists, string[]>>;

const FILE = "categorization.yaml";

export function addAnnotateCommand(memory: Command): void {
  changing(memory.command("annotate"), "annotate market --merchant-key sumup --weekdays sat --category food.groceries")
    .description("Say what some payments really are; the first annotation that matches wins")
    .argument("[id]", "made from the match if left out")
    .option("--merchant-key <pattern>", "match the merchant's name")
    .option("--description <pattern>", "match the bank's text")
    .option("--tx-keys <ids>", "match these transactions, such as 412,413", commaList)
    .option("--date-from <date>", "match from this day")
    .option("--date-to <date>", "match up to this day")
    .option("--amount-min <amount>", "match from this amount; money out is negative")
    .option("--amount-max <amount>", "match up to this amount")
    .option("--category-in <categories>", "match what is now in these categories or groups", commaList)
    .option("--weekdays <days>", "match on these days, such as sat,sun", commaList)
    .option("--category <category>", "give them this category")
    .option("--tags <tags>", "give them these tags", commaList)
    .option("--event <id>", "count them towards this event")
    .option("--note <text>", "a note for yourself")
    .action(annotate);
}

function commaList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((part) => part.trim())];
}

async function annotate(given: string | undefined, options: Options): Promise<void> {
  const { parseMemory } = await import("../../../shared/home/memory/memory.ts");
  const { category, tags, event, note } = options;
  await apply(FILE, options, (typed, files) => {
    const number = (field: string, text?: string) => text && typed(`annotations[new].match.${field}`, text);
    const match = {
      merchant_key: options.merchantKey,
      description: options.description,
      tx_keys: options.txKeys?.map((key) => number("tx_keys[0]", key)),
      date_from: options.dateFrom,
      date_to: options.dateTo,
      amount_min: number("amount_min", options.amountMin),
      amount_max: number("amount_max", options.amountMax),
      category_in: options.categoryIn,
      weekdays: options.weekdays,
    };
    const subject = options.merchantKey ?? options.description ?? event ?? category ?? "";
    const { annotations } = parseMemory(files);
    const id = given ?? freeId(subject, "annotation", (taken) => annotations.some((other) => other.id === taken));
    return { op: "append", path: "annotations", value: { id, match, category, tags, event, note } };
  });
}

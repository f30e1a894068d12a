import type { Command } from "commander";
import { UserError } from "../../shared/base/errors/user-error.ts";
import { formatMinor } from "../../shared/base/money/amount.ts";
import { plural } from "../../shared/base/text/words.ts";
import type { TypedPart } from "../../shared/view/decisions/split.ts";
import { print, printJson, printTable } from "../output.ts";
import { withServices } from "../services.ts";
import { categoriesOf, recordOf, summaryOf } from "../transaction-output.ts";

interface Options {
  only?: boolean;
  clear?: boolean;
  json?: boolean;
}

export default function addCategorizeCommands(program: Command): void {
  program
    .command("categorize")
    .alias("categorise")
    .argument("<id>")
    .argument("[category]")
    .option("--only", "change this row alone")
    .option("--clear", "take back your category or split, and what it taught")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach categorize 412 food.groceries")
    .action(correct);

  program
    .command("split")
    .argument("<id>")
    .argument("[parts...]", "CATEGORY=AMOUNT; one part may leave out its amount and take the rest")
    .option("--clear", "make it whole again")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach split 412 shopping.clothing=24.90 food.groceries")
    .action(splitTransaction);
}

async function correct(id: string, category: string | undefined, { only, clear, json }: Options): Promise<void> {
  if ((category !== undefined) === Boolean(clear)) {
    throw new UserError(
      "bad_arguments",
      `Give a category or --clear, as in \`coach categorize ${id} food.groceries\`.`,
    );
  }
  const { categorize } = await import("../../shared/view/decisions/categorize.ts");
  const correction = await withServices((services) => categorize(services, id, category ?? null, { only }));
  const { transaction, teaches, changed } = correction;
  if (json) return printJson({ ...recordOf(transaction), teaches, changed: changed.length });
  print(`Transaction ${summaryOf(transaction)} is ${categoriesOf(transaction)}.`);
  print(`Changed ${plural(changed.length, "row")}.${teaches ? " Future rows like it will follow." : ""}`);
  if (!teaches && !only && !clear) print("Its text names no merchant, so it teaches nothing about other rows.");
}

async function splitTransaction(id: string, texts: string[], { clear, json }: Options): Promise<void> {
  if (texts.length > 0 === Boolean(clear)) {
    throw new UserError(
      "bad_arguments",
      `Give parts or --clear, as in \`coach split ${id} clothing=24.90 groceries\`.`,
    );
  }
  const { split } = await import("../../shared/view/decisions/split.ts");
  const transaction = await withServices((services) => split(services, id, clear ? null : texts.map(parsePart)));
  if (json) return printJson(recordOf(transaction));
  if (!transaction.parts) return print(`Transaction ${summaryOf(transaction)} is whole: ${categoriesOf(transaction)}.`);
  print(`Transaction ${summaryOf(transaction)} is split:`);
  printTable(transaction.parts, [
    ["Amount", ({ amountMinor }) => formatMinor(amountMinor, transaction.currency), "right"],
    ["Category", ({ category }) => category],
  ]);
}

function parsePart(text: string): TypedPart {
  const at = text.indexOf("=");
  return at < 0 ? { category: text } : { category: text.slice(0, at), amount: text.slice(at + 1) };
}

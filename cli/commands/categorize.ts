import type { Command } from "commander";
import { changeActions } from "../../shared/actions/transactions/changes.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { formatMinor } from "../../shared/base/money/amount.ts";
import { plural } from "../../shared/base/text/words.ts";
import type { TypedPart } from "../../shared/view/decisions/split.ts";
import { defineChange } from "../change.ts";
import { print, printTable } from "../output.ts";
import { categoriesOf, summaryOf } from "../transaction-output.ts";

const categorize = defineChange({
  command: "categorize <id> [category]",
  example: "412 food.groceries",
  action: changeActions.categorize_transaction,
  options: [["--clear", "Take back your category or split, and what it taught"]],
  args({ id, category, clear }) {
    if ((category !== undefined) === Boolean(clear))
      throw userError("bad_arguments.category_or_clear", { id: `${id}` });
    return clear ? { category: null } : {};
  },
  json: ({ transaction, teaches, changed }) => ({ ...transaction, teaches, changed }),
  print({ transaction, teaches, changed }, { only, clear }) {
    print(`Transaction ${summaryOf(transaction)} is ${categoriesOf(transaction)}.`);
    print(`Changed ${plural(changed, "row")}.${teaches ? " Future rows like it will follow." : ""}`);
    if (!teaches && !only && !clear) print("Its text names no merchant, so it teaches nothing about other rows.");
  },
});

const split = defineChange({
  command: "split <id> [parts...]",
  example: "412 shopping.clothing=24.90 food.groceries",
  action: changeActions.split_transaction,
  options: [["--clear", "Make it whole again"]],
  args({ id, parts, clear }) {
    const texts = parts as string[];
    if (texts.length > 0 === Boolean(clear)) throw userError("bad_arguments.parts_or_clear", { id: `${id}` });
    return { parts: clear ? null : texts.map(parsePart) };
  },
  json: ({ transaction }) => transaction,
  print({ transaction }) {
    if (!transaction.parts)
      return print(`Transaction ${summaryOf(transaction)} is whole: ${categoriesOf(transaction)}.`);
    print(`Transaction ${summaryOf(transaction)} is split:`);
    printTable(transaction.parts, [
      ["Amount", ({ amountMinor }) => formatMinor(amountMinor, transaction.currency), "right"],
      ["Category", ({ category }) => category],
    ]);
  },
});

export default function addCategorizeCommands(program: Command): void {
  categorize(program).alias("categorise");
  split(program);
}

function parsePart(text: string): TypedPart {
  const at = text.indexOf("=");
  return at < 0 ? { category: text } : { category: text.slice(0, at), amount: text.slice(at + 1) };
}

import type { Command } from "commander";
import { ownEntryActions } from "../../shared/actions/transactions/own-entries.ts";
import { formatMinor } from "../../shared/base/money/amount.ts";
import { defineChange } from "../change.ts";
import { addExamples, addSubcommand } from "../flags.ts";
import { print, printJson, printTable } from "../output.ts";
import { withServices } from "../services.ts";
import { REMOVE } from "./transactions-removal.ts";

const add = defineChange({
  command: "add <amount> <text...>",
  summary: "Add a cash purchase. It comes out of a recent ATM withdrawal, so the money counts once",
  example: "23.80 Farmers market --category food.groceries",
  action: ownEntryActions.add_cash,
  flags: { date: "on", description: false },
  args: ({ text }) => ({ description: (text as string[]).join(" ") }),
  print: ({ id, description, amountMinor, currency, date, account }) =>
    print(
      `Added ${description}, ${formatMinor(amountMinor, currency)} on ${date}, to "${account}" as transaction ${id}.`,
    ),
});

const remove = defineChange({
  ...REMOVE,
  command: "remove <id>",
  summary: "Remove a cash entry, as coach transactions remove does",
  flags: { ids: false },
  args: ({ id }) => ({ ids: [id as string] }),
});

export default function addCashCommands(program: Command): void {
  const cash = addExamples(program.command("cash"), "add 12.50 Bakery");
  add(cash);
  addSubcommand(cash, "list", "List the cash entries", "--json").option("--json", "print JSON").action(list);
  remove(cash);
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const { transactions } = await withServices((services) => services.view());
  const rows = transactions
    .filter(({ account }) => account.type === "cash")
    .map(({ id, date, amountMinor, currency, description, category }) => ({
      id,
      date,
      amountMinor,
      currency,
      description,
      category,
    }));
  if (json) return printJson(rows);
  if (rows.length === 0) return print("There is no cash entry yet. Add one with: coach cash add AMOUNT TEXT");
  printTable(rows, [
    ["Id", ({ id }) => String(id), "right"],
    ["Date", ({ date }) => date],
    ["Amount", ({ amountMinor, currency }) => formatMinor(amountMinor, currency), "right"],
    ["Description", ({ description }) => description],
    ["Category", ({ category }) => category ?? "-"],
  ]);
}

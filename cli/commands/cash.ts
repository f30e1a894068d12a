import type { Command } from "commander";
import { dayUpTo } from "../../shared/base/dates/dates.ts";
import { UserError } from "../../shared/base/errors/user-error.ts";
import { formatMinor } from "../../shared/base/money/amount.ts";
import { parseCurrency } from "../../shared/base/money/currency.ts";
import { print, printJson, printTable } from "../output.ts";
import { withServices } from "../services.ts";
import { remove } from "./transactions-removal.ts";

interface AddFlags {
  on?: string;
  currency?: string;
  category?: string;
  received?: boolean;
  json?: boolean;
}

export default function addCashCommands(program: Command): void {
  const cash = program.command("cash").addHelpText("after", "\nExample:\n  coach cash add 12.50 Bakery");
  cash
    .command("add <amount> <text...>")
    .description("Add a cash purchase. It comes out of a recent ATM withdrawal, so the money counts once")
    .option("--on <date>", "the day (default: today)")
    .option("--category <id>", "its category (default: guessed from the text)")
    .option("--currency <code>", "its currency (default: the household's)", parseCurrency)
    .option("--received", "cash that came in")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach cash add 23.80 Farmers market --category food.groceries")
    .action(add);
  cash
    .command("list")
    .description("List the cash entries")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach cash list")
    .action(list);
  cash
    .command("remove <id>")
    .description("Remove a cash entry, as coach transactions remove does")
    .addHelpText("after", "\nExample:\n  coach cash remove 412")
    .action((id) => remove([id]));
}

async function add(amount: string, words: string[], { on, json, ...flags }: AddFlags): Promise<void> {
  const { addCash } = await import("../../shared/ledger/store/cash.ts");
  const { loadSettings } = await import("../../shared/ledger/settings/load-settings.ts");
  const row = await withServices(async (services) => {
    const settings = await loadSettings(services);
    const currency = flags.currency ?? settings.currency;
    if (!currency) throw new UserError("unknown_currency", "The household has no currency yet. Add --currency.");
    return addCash(services.db, {
      ...flags,
      amount,
      currency,
      description: words.join(" "),
      date: dayUpTo(settings.today, on),
    });
  });
  if (json) return printJson(row);
  print(
    `Added ${row.description}, ${formatMinor(row.amountMinor, row.currency)} on ${row.date}, to "${row.account}" as transaction ${row.id}.`,
  );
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

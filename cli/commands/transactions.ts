import type { Command } from "commander";
import { groupBy, sumBy } from "../../shared/base/collections/group.ts";
import { formatMinor } from "../../shared/base/money/amount.ts";
import type { Entry } from "../../shared/view/household/entries.ts";
import type { HouseholdView } from "../../shared/view/household/view.ts";
import { printJson, printWarnings, remark } from "../output.ts";
import { withServices } from "../services.ts";
import { printTransactions, recordOf } from "../transaction-output.ts";
import { addFilterOptions, type FilterOptions, filtersOf } from "./transactions-filters.ts";
import { addRemovalCommands, listRemoved, remarkOnDropped } from "./transactions-removal.ts";

interface Options extends FilterOptions {
  search?: string;
  removed?: boolean;
  json?: boolean;
}

export default function addTransactionCommands(program: Command): void {
  const transactions = addFilterOptions(program.command("transactions"))
    .option("--search <text>", "text in the description, the merchant or the note")
    .option("--removed", "the rows that you removed, and the edited ones that the bank dropped")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach transactions --month 2026-03 --category food")
    .action(list);
  addRemovalCommands(transactions);
}

async function list({ search = "", removed, json, ...flags }: Options): Promise<void> {
  const { holdsText } = await import("../../shared/analysis/scope/listing.ts");
  const { filtered } = await import("../../shared/analysis/rows/filtered.ts");
  const { entriesOf } = await import("../../shared/view/household/entries.ts");
  const { hiddenTransactions, isDropped } = await import("../../shared/view/decisions/remove.ts");
  const { memoryWarnings } = await import("../../shared/tools/warnings.ts");
  const view = await withServices((services) => services.view());
  printWarnings(memoryWarnings(view));
  const [filters, isFound] = [await filtersOf(view, flags), holdsText(search)];
  const matchesIn = (some: HouseholdView) => filtered(some, filters).filter(({ transaction }) => isFound(transaction));

  const allHidden = hiddenTransactions(view);
  const hidden = wholeRows(matchesIn({ ...view, transactions: allHidden, entries: entriesOf(allHidden) }));
  const dropped = hidden.filter((row) => isDropped(view, row));
  if (removed) return listRemoved(hidden, new Set(dropped), { json });
  remarkOnDropped(dropped);
  const entries = matchesIn(view);
  if (json) return printJson(wholeRows(entries).map(recordOf));
  if (entries.length === 0)
    return remark(
      view.transactions.length > 0 ? "No transaction matches." : "No transactions yet. Run `coach import FILE`.",
    );
  printTransactions(wholeRows(entries));
  remarkOnTotal(entries);
}

function wholeRows(entries: Entry[]) {
  return [...new Set(entries.map(({ transaction }) => transaction))];
}

function remarkOnTotal(entries: Entry[]): void {
  const booked = entries.filter(({ transaction }) => !transaction.pending);
  const totals = [...groupBy(booked, ({ currency }) => currency)].map(([currency, own]) =>
    formatMinor(
      sumBy(own, ({ amountMinor }) => amountMinor),
      currency,
    ),
  );
  const notes = [
    booked.length < entries.length && ", without the pending rows",
    booked.some(({ transaction }) => transaction.parts) && ", with only the matching parts of a split",
  ];
  if (totals.length > 0) remark(`Total: ${totals.join(" and ")}${notes.filter(Boolean).join("")}.`);
}

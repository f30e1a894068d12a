import type { Command } from "commander";
import { recordOf } from "../../shared/actions/transactions/lines.ts";
import { filtered } from "../../shared/analysis/rows/filtered.ts";
import { holdsText } from "../../shared/analysis/scope/text-search.ts";
import { groupBy, sumBy } from "../../shared/base/collections/group.ts";
import { formatMinor } from "../../shared/base/money/amount.ts";
import { memoryWarnings } from "../../shared/tools/warnings.ts";
import { hiddenTransactions, isDropped } from "../../shared/view/decisions/remove.ts";
import type { Entry } from "../../shared/view/household/entries.ts";
import { entriesOf } from "../../shared/view/household/entries.ts";
import type { HouseholdView } from "../../shared/view/household/view.ts";
import { printJson, printWarnings, remark } from "../output.ts";
import { withServices } from "../services.ts";
import { printTransactions } from "../transaction-output.ts";
import { addFilterOptions, filtersOf } from "./transactions-filters.ts";
import { listRemoved, REMOVAL_COMMANDS, remarkOnDropped } from "./transactions-removal.ts";

type Options = Record<string, string | undefined> & { removed?: boolean; json?: boolean };

export default function addTransactionCommands(program: Command): void {
  const transactions = addFilterOptions(program.command("transactions"))
    .option("--search <text>", "text in the description, the merchant or the note")
    .option("--removed", "the rows that you removed, and the edited ones that the bank dropped")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach transactions --month 2026-03 --category food")
    .action(list);
  for (const add of REMOVAL_COMMANDS) add(transactions);
}

async function list({ search = "", removed, json, ...flags }: Options): Promise<void> {
  const view = await withServices((services) => services.view());
  printWarnings(memoryWarnings(view));
  const [filters, isFound] = [filtersOf(view, flags), holdsText(search)];
  const matchesIn = (some: HouseholdView) => filtered(some, filters).filter(({ transaction }) => isFound(transaction));

  const allHidden = hiddenTransactions(view);
  const hidden = wholeRows(matchesIn({ ...view, transactions: allHidden, entries: entriesOf(allHidden) }));
  const dropped = hidden.filter((row) => isDropped(view, row));
  if (removed) return listRemoved(hidden, new Set(dropped), json);
  remarkOnDropped(dropped);
  const entries = matchesIn(view);
  if (json) return printJson(wholeRows(entries).map(recordOf));
  if (entries.length === 0)
    return remark(
      view.transactions.length > 0 ? "No transaction matches." : "No transactions yet. Run `coach import FILE`.",
    );
  printTransactions(wholeRows(entries).map(recordOf));
  remarkOnTotal(entries);
}

function wholeRows(entries: Entry[]) {
  return [...new Set(entries.map(({ transaction }) => transaction))];
}

function remarkOnTotal(entries: Entry[]): void {
  const booked = entries.filter(({ transaction }) => !transaction.pending);
  const sumOf = (own: Entry[]) => sumBy(own, ({ amountMinor }) => amountMinor);
  const totals = [...groupBy(booked, ({ currency }) => currency)].map(([currency, own]) =>
    formatMinor(sumOf(own), currency),
  );
  const notes = [
    booked.length < entries.length && ", without the pending rows",
    booked.some(({ transaction }) => transaction.parts) && ", with only the matching parts of a split",
  ];
  if (totals.length > 0) remark(`Total: ${totals.join(" and ")}${notes.filter(Boolean).join("")}.`);
}

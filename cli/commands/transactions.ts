import { type Command, Option } from "commander";
import { isIsoDate, parseDate } from "../../shared/dates/dates.ts";
import { periodOfMonth } from "../../shared/dates/periods.ts";
import { UserError } from "../../shared/errors/user-error.ts";
import type { HouseholdView } from "../../shared/household/view.ts";
import type { Filter } from "../../shared/reports/listing.ts";
import { printJson, printWarnings, remark } from "../output.ts";
import { withServices } from "../services.ts";
import { printTransactions, recordOf } from "../transaction-output.ts";
import { addRemovalCommands, listRemoved, remarkOnDropped } from "./transactions-removal.ts";

interface Options {
  month?: string;
  from?: string;
  to?: string;
  account?: string;
  category?: string;
  tag?: string;
  search?: string;
  removed?: boolean;
  json?: boolean;
}

export function addTransactionCommands(program: Command): void {
  const transactions = program
    .command("transactions")
    .description("List transactions, oldest first")
    .addOption(new Option("--month <month>", "one month, as YYYY-MM").conflicts(["from", "to"]))
    .option("--from <date>", "the first day, as YYYY-MM-DD", (text) => parseDate(text, "--from"))
    .option("--to <date>", "the last day", (text) => parseDate(text, "--to"))
    .option("--account <name>", "one account")
    .option("--category <category>", "a category or a group; uncategorized for rows with none")
    .option("--tag <tag>", "rows with a tag")
    .option("--search <text>", "text in the description, the merchant or the note")
    .option("--removed", "the rows that you removed, and the edited ones that the bank dropped")
    .option("--json", "print JSON")
    .addHelpText("after", "\nExample:\n  coach transactions --month 2026-03 --category food")
    .action(list);
  addRemovalCommands(transactions);
}

async function list(options: Options): Promise<void> {
  const { listTransactions } = await import("../../shared/reports/listing.ts");
  const { hiddenTransactions, isDropped } = await import("../../shared/decisions/remove.ts");
  const { memoryWarnings } = await import("../../shared/tools/warnings.ts");
  const view = await withServices((services) => services.view());
  printWarnings(memoryWarnings(view));
  const filter = await filterOf(view, options);
  const hidden = listTransactions({ ...view, transactions: hiddenTransactions(view) }, filter);
  const dropped = hidden.filter((row) => isDropped(view, row));
  if (options.removed) return listRemoved(hidden, new Set(dropped), options);
  remarkOnDropped(dropped);
  const transactions = listTransactions(view, filter);
  if (options.json) return printJson(transactions.map(recordOf));
  if (transactions.length > 0) return printTransactions(transactions);
  remark(view.transactions.length > 0 ? "No transaction matches." : "No transactions yet. Run `coach import FILE`.");
}

async function filterOf(view: HouseholdView, options: Options): Promise<Filter> {
  const { requireAccount } = await import("../../shared/ledger/accounts.ts");
  const { requireCategoryOrGroup } = await import("../../shared/decisions/lookup.ts");
  const { parseTag } = await import("../../shared/decisions/tags-and-notes.ts");
  const { account, category, tag, search } = options;
  return {
    ...periodOf(options),
    account: account === undefined ? undefined : requireAccount(view.accounts, account).name,
    category: category === undefined ? undefined : requireCategoryOrGroup(view, category),
    tag: tag === undefined ? undefined : parseTag(tag),
    text: search,
  };
}

function periodOf({ month, from, to }: Options): Filter {
  if (from && to && from > to) throw new UserError("bad_date", "--from is after --to. Swap them.");
  if (month === undefined) return { from, to };
  if (isIsoDate(`${month}-01`)) return periodOfMonth(month);
  throw new UserError("bad_date", `--month is "${month}", which is not a month. Write it as YYYY-MM.`);
}

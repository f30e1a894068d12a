import { type Command, Option } from "commander";
import type { RowFilters } from "../../shared/analysis/rows/filtered.ts";
import { isIsoDate, parseDate } from "../../shared/base/dates/dates.ts";
import { UserError } from "../../shared/base/errors/user-error.ts";
import type { HouseholdView } from "../../shared/view/household/view.ts";

/** The flags that narrow `coach transactions`. */
export interface FilterOptions extends Pick<RowFilters, "account" | "tag" | "merchant" | "member" | "owner"> {
  month?: string;
  from?: string;
  to?: string;
  category?: string;
  merchantContains?: string;
  purpose?: string;
  flow?: string;
  kind?: string;
  direction?: string;
  amountMin?: string;
  amountMax?: string;
  event?: string;
  property?: string;
  figure?: string;
  currency?: string;
  ids?: string;
}

export function addFilterOptions(command: Command): Command {
  return command
    .addOption(new Option("--month <month>", "a month, as YYYY-MM; several with commas").conflicts(["from", "to"]))
    .option("--from <date>", "the first day, as YYYY-MM-DD", (text) => parseDate(text, "--from"))
    .option("--to <date>", "the last day", (text) => parseDate(text, "--to"))
    .option("--account <name>", "one account")
    .option("--category <category>", "a category or a group; uncategorized for rows with none")
    .option("--tag <tag>", "rows with a tag")
    .option("--merchant <name>", "one merchant, by its whole name")
    .option("--merchant-contains <text>", "part of a merchant's name")
    .option("--member <member>", "what is attributed to one member, on any account")
    .option("--owner <member>", "the accounts of one member, or joint")
    .option("--purpose <purpose>", "the accounts with one purpose")
    .option("--flow <flow>", "spending, income, net (both), saving, transfer or uncategorized_in")
    .option("--kind <kind>", "routine (all but one-offs), one_off, recurring, new_merchant or habitual")
    .option("--direction <in|out>", "money in or money out")
    .option("--amount-min <size>", "the smallest size, without sign")
    .option("--amount-max <size>", "the largest size")
    .option("--event <id>", "the rows of an event of the memory")
    .option("--property <id>", "the rent and the costs of a let property")
    .option("--figure <figure>", "with --property: only those behind one of its figures, such as rent")
    .option("--currency <code>", "what counts in one currency")
    .option("--ids <ids>", "these transactions, with commas between them");
}

/** The flags as the transactions page's filters, checked. */
export async function filtersOf(view: HouseholdView, options: FilterOptions): Promise<RowFilters> {
  const { filterSchema } = await import("../../shared/actions/transactions/filters.ts");
  const { requireCategoryOrGroup } = await import("../../shared/view/decisions/lookup.ts");
  const { parseTag } = await import("../../shared/view/decisions/tags-and-notes.ts");
  const { month, from, to, category, tag, merchantContains, amountMin, amountMax, ids, ...same } = options;
  if (from && to && from > to) throw new UserError("bad_date", "--from is after --to. Swap them.");
  const { data, error } = filterSchema.safeParse({
    ...same,
    month: month?.split(",").map(checkedMonth),
    date_from: from,
    date_to: to,
    category: category === undefined ? undefined : [requireCategoryOrGroup(view, category)],
    tag: tag === undefined ? undefined : parseTag(tag),
    merchant_contains: merchantContains,
    amount_min: amountMin && Number(amountMin),
    amount_max: amountMax && Number(amountMax),
    ids: ids?.split(",").map(Number),
  });
  if (data) return data;
  const [{ path = [], message = "" } = {}] = error.issues;
  throw new UserError("bad_arguments", `--${String(path[0]).replace("_", "-")} cannot be used. ${message}.`);
}

function checkedMonth(month: string): string {
  if (isIsoDate(`${month}-01`)) return month;
  throw new UserError("bad_date", `--month is "${month}", which is not a month. Write it as YYYY-MM.`);
}

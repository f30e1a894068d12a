import { type Command, Option } from "commander";
import type { z } from "zod";
import type { RowFilters } from "../../shared/analysis/rows/filtered.ts";
import { isIsoDate, parseDate } from "../../shared/base/dates/dates.ts";
import { userError } from "../../shared/base/errors/user-error.ts";
import { faultOf } from "../../shared/base/messages/issues.ts";
import { filterSchema } from "../../shared/tools/parts/search-arguments.ts";
import { requireCategoryOrGroup } from "../../shared/view/decisions/lookup.ts";
import { parseTag } from "../../shared/view/decisions/tags-and-notes.ts";
import type { HouseholdView } from "../../shared/view/household/view.ts";
import { flagOf } from "../flags.ts";

/** Adds the flags that narrow `coach transactions`. */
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
export function filtersOf(view: HouseholdView, options: Record<string, string | undefined>): RowFilters {
  const { month, from, to, category, tag, merchantContains, amountMin, amountMax, ids, ...same } = options;
  if (from && to && from > to) throw userError("bad_date.filter_swapped");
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
  const [issue] = error.issues as [z.core.$ZodIssue];
  throw userError("bad_arguments.filter_flag", { flag: flagOf(String(issue.path[0])), fault: faultOf(issue) });
}

function checkedMonth(month: string): string {
  if (isIsoDate(`${month}-01`)) return month;
  throw userError("bad_date.filter_month", { text: month });
}

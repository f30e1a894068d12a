import { z } from "zod";
import { filtered } from "../../analysis/rows/filtered.ts";
import { entriesIn, perCurrency } from "../../analysis/scope/scope.ts";
import { firstInOrder, matching, ORDERS, totalsOfMatches } from "../../analysis/scope/search.ts";
import { memoizeUpTo, oncePer } from "../../base/collections/memoize.ts";
import { countTransactions, type Entry, FLOWS, isConverted } from "../../view/household/entries.ts";
import type { Lens } from "../../view/household/lens.ts";
import { ownerLens } from "../../view/household/owner-lens.ts";
import type { HouseholdView } from "../../view/household/view.ts";
import { periodArguments, periodAskedFor, scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { doubtList, doubtsAmong } from "../parts/doubts.ts";
import { criteriaAskedFor, filterSchema, searchArguments } from "../parts/search-arguments.ts";
import { ownerOnly } from "../present.ts";
import { currencyWarnings, householdWarnings, periodWarnings, warningList } from "../warnings.ts";

const totals = {
  currency: field.currencyCode,
  total: field.amount.describe("Signed sum of all booked matches, not just this page"),
  money_in: field.amount,
  money_out: field.amount,
  pending_total: field.amount,
};

const input = z.strictObject({
  ...periodArguments,
  ...scopeArguments,
  ...searchArguments,
  flow: z.enum(FLOWS).optional(),
  sort: z.enum(ORDERS).default("newest"),
  limit: z.int().min(1).max(50).default(20),
  cursor: field.pageCursor.optional().describe("The next_cursor of the previous page"),
  filters: ownerOnly(filterSchema).optional().describe("The filters of the transactions page"),
});

type Search = Omit<z.output<typeof input>, "cursor" | "limit">;

export const transactionsSearch = defineTool({
  name: "transactions_search",
  title: "Search transactions",
  description:
    "Finds transactions, and gives the count and totals of all matches with one page of them. " +
    "Use the totals: never add up rows. Money out is negative.",
  input,
  output: z.object({
    count: z.int().describe("All matches; each part of a split is one"),
    transaction_count: ownerOnly(z.int()).describe("The same, with a split counted once"),
    ...totals,
    other_currencies: z.array(z.object(totals)),
    transactions: z.array(
      z.object({
        ref: field.transactionRef,
        date: field.isoDate,
        amount: field.amount,
        currency: field.currencyCode,
        converted: z
          .object({ amount: field.amount, currency: field.currencyCode })
          .optional()
          .describe("A foreign amount in the household's currency, as totals and size filters take it"),
        merchant: field.merchantName,
        description: field.ownerText,
        part_of: ownerOnly(field.amount).optional().describe("For a part of a transaction, the whole amount"),
        category: field.categoryId,
        flow: ownerOnly(z.enum(FLOWS)),
        account: field.accountName,
        owner: field.memberId.nullable(),
        pending: z.boolean(),
        tags: z.array(field.tagName).optional(),
        note: field.ownerText.nullable(),
      }),
    ),
    next_cursor: field.pageCursor.nullable(),
    doubts: doubtList,
    warnings: warningList,
  }),
  run: (household, { cursor, limit, ...args }, { lens }) => {
    const start = Number(cursor ?? 0);
    const end = start + limit;
    const { summary, first } = args.filters
      ? lastSearchIn(household)(JSON.stringify(args))
      : search(household, args, lens);
    return {
      ...summary,
      transactions: first(end).slice(start).map(rowOf),
      next_cursor: end < summary.count ? String(end) : null,
    };
  },
});

function search(household: HouseholdView, { filters, ...args }: Search, lens: Lens) {
  const { from, to } = periodAskedFor(args, household.today);
  const { account, owner, member, purpose } = args;
  const entries = filters
    ? filtered(household, { account, owner, member, purpose, date_from: from, date_to: to, ...filters })
    : entriesIn(household, args, { from, to });
  const matches = matching(entries, { ...criteriaAskedFor(args), flow: args.flow }, lens);
  const result = perCurrency(household, matches, totalsOfMatches);
  const coverage = from ? periodWarnings(household, args, { from, to: to ?? household.today }) : [];
  const summary = {
    count: matches.length,
    transaction_count: countTransactions(matches),
    ...result,
    // No doubts for the transactions page: it searches at each keystroke, and shows the doubts on another tab.
    doubts: filters ? undefined : doubtsAmong(household, matches),
    warnings: [...householdWarnings(household), ...coverage, ...currencyWarnings(result)],
  };
  return { summary, first: (count: number) => firstInOrder(matches, args.sort, count) };
}

// Scrolling asks for page after page of one search, so the last search is kept, sorted, until the view changes.
const lastSearchIn = oncePer((view: HouseholdView) =>
  memoizeUpTo(1, (args: string) => {
    const { summary, first } = search(view, JSON.parse(args), ownerLens(view));
    const all = first(summary.count);
    return { summary, first: (count: number) => all.slice(0, count) };
  }),
);

function rowOf(entry: Entry) {
  const { transaction, date, amountMinor, currency, originalMinor, category } = entry;
  const { id, merchant, description, account, pending, tags, note } = transaction;
  return {
    ref: id,
    date,
    amount: originalMinor,
    currency: transaction.currency,
    converted: isConverted(entry) ? { amount: amountMinor, currency } : undefined,
    merchant: merchant.name,
    description,
    part_of: originalMinor === transaction.amountMinor ? undefined : transaction.amountMinor,
    category,
    flow: entry.flow,
    account: account.name,
    owner: account.owner,
    pending,
    tags: tags.length > 0 ? [...tags] : undefined,
    note,
  };
}

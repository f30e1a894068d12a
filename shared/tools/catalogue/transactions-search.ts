import { z } from "zod";
import { entriesIn, perCurrency } from "../../analysis/scope/scope.ts";
import { firstInOrder, matching, ORDERS, totalsOfMatches } from "../../analysis/scope/search.ts";
import { type Entry, FLOWS, isConverted } from "../../view/household/entries.ts";
import { periodArguments, periodAskedFor, scopeArguments } from "../arguments.ts";
import { defineTool } from "../define-tool.ts";
import * as field from "../fields.ts";
import { doubtList, doubtsAmong } from "../parts/doubts.ts";
import { criteriaAskedFor, searchArguments } from "../parts/search-arguments.ts";
import { currencyWarnings, householdWarnings, periodWarnings, warningList } from "../warnings.ts";

const totals = {
  currency: field.currencyCode,
  total: field.amount.describe("Signed sum of all booked matches, not just this page"),
  money_in: field.amount,
  money_out: field.amount,
  pending_total: field.amount,
};

export const transactionsSearch = defineTool({
  name: "transactions_search",
  title: "Search transactions",
  description:
    "Finds transactions, and gives the count and totals of all matches with one page of them. " +
    "Use the totals: never add up rows. Money out is negative.",
  input: z.strictObject({
    ...periodArguments,
    ...scopeArguments,
    ...searchArguments,
    flow: z.enum(FLOWS).optional(),
    sort: z.enum(ORDERS).default("newest"),
    limit: z.int().min(1).max(50).default(20),
    cursor: field.pageCursor.optional().describe("The next_cursor of the previous page"),
  }),
  output: z.object({
    count: z.int().describe("All matches; each part of a split is one"),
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
        category: field.categoryId,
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
  run: (household, args, { lens }) => {
    const { from, to } = periodAskedFor(args, household.today);
    const criteria = { ...criteriaAskedFor(args), flow: args.flow };
    const matches = matching(entriesIn(household, args, { from, to }), criteria, lens);
    const start = Number(args.cursor ?? 0);
    const end = start + args.limit;
    const result = perCurrency(household, matches, totalsOfMatches);
    const coverage = from ? periodWarnings(household, args, { from, to: to ?? household.today }) : [];
    return {
      count: matches.length,
      ...result,
      transactions: firstInOrder(matches, args.sort, end).slice(start).map(rowOf),
      next_cursor: end < matches.length ? String(end) : null,
      doubts: doubtsAmong(household, matches),
      warnings: [...householdWarnings(household), ...coverage, ...currencyWarnings(result)],
    };
  },
});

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
    category,
    account: account.name,
    owner: account.owner,
    pending,
    tags: tags.length > 0 ? [...tags] : undefined,
    note,
  };
}

import { z } from "zod";
import { leaseCommitments, netWorthOn } from "../../analysis/wealth/net-worth.ts";
import { BASES, WEALTH_CATEGORIES } from "../../analysis/wealth/position.ts";
import { historyOf } from "../../analysis/wealth/snapshots.ts";
import { ACCOUNT_TYPES } from "../../home/database/ledger-tables.ts";
import { ASSET_KINDS } from "../../home/memory/schemas/assets.ts";
import { LIABILITY_KINDS } from "../../home/memory/schemas/liability.ts";
import { defineTool } from "../define-tool.ts";
import { accountName, amount, currencyCode, isoDate, isoMonth, itemId, memberId } from "../fields.ts";
import { doubtList, doubtsOnBalances } from "../parts/doubts.ts";
import { memoryWarnings, warningList, warningsIf } from "../warnings.ts";
import { liabilityId, linkWarnings, missingFacts } from "./loans/fields.ts";

const named = {
  account: accountName.optional(),
  asset: itemId("asset").optional(),
  liability: liabilityId.optional(),
  kind: z.enum([...new Set([...ACCOUNT_TYPES, ...ASSET_KINDS, ...LIABILITY_KINDS])]),
};
const totals = { net_worth: amount, assets: amount, liabilities: amount };
const category = z.enum(WEALTH_CATEGORIES);
const owner = memberId.nullable().describe("Joint if several hold it; null if nobody is recorded");

export const netWorth = defineTool({
  name: "net_worth",
  title: "Net worth",
  description:
    "Bank balances and recorded assets less what is owed, by category and owner, with the monthly history if asked. Unknown values are listed and never counted.",
  input: z.strictObject({
    history: z.boolean().optional().describe("Add the month ends"),
    months: z.int().min(1).max(120).optional().describe("How many months of history; 12 by default"),
  }),
  output: z.object({
    date: isoDate,
    currency: currencyCode,
    ...totals,
    partial: z.boolean().describe("Something is unknown or has no exchange rate, and is not counted"),
    by_category: z.array(z.object({ category, ...totals })).describe("A loan stands with what it financed"),
    by_owner: z.array(z.object({ owner, ...totals })),
    items: z.array(
      z.object({
        ...named,
        category,
        owner,
        value: amount.describe("Negative for a debt"),
        original: z.object({ currency: currencyCode, value: amount }).optional(),
        basis: z.enum(BASES),
        as_of: isoDate.nullable(),
        stale: z.boolean(),
        link_inferred: z.boolean().optional(),
      }),
    ),
    unknown: z.array(z.object({ ...named, missing: missingFacts })),
    other_currencies: z.array(
      z.object({ currency: currencyCode, ...totals, items: z.array(z.object({ ...named, value: amount })) }),
    ),
    lease_commitments: z
      .array(z.object({ ...named, currency: currencyCode, rents_left: amount.nullable() }))
      .describe("Not a debt, and not counted"),
    history: z
      .array(
        z.object({
          month: isoMonth,
          date: isoDate,
          source: z.enum(["snapshot", "rebuilt", "today"]),
          ...totals,
          partial: z.boolean(),
          like_for_like_change: amount.nullable().describe("Since the month before, on the items known in both"),
          first_counted: z.array(z.object(named)),
        }),
      )
      .optional(),
    doubts: doubtList,
    warnings: warningList,
  }),
  run: async (household, { history, months }, { archive }) => {
    const count = (history ?? months !== undefined) ? (months ?? 12) : 0;
    const converter = await archive.converter(count);
    const worth = netWorthOn(household, household.today, converter);
    const points = count > 0 ? historyOf(household, count, converter, await archive.snapshots(count)) : undefined;
    const items = worth.items.filter(({ absent }) => !absent);
    return {
      ...worth,
      items,
      lease_commitments: leaseCommitments(household),
      history: points,
      doubts: doubtsOnBalances(household, {}),
      warnings: [
        ...memoryWarnings(household),
        ...warningsIf({
          no_wealth: items.length + worth.other_currencies.length === 0,
          net_worth_partial: worth.unknown.length > 0,
          net_worth_converted: items.some(({ original }) => original),
          currencies_apart: worth.other_currencies.length > 0,
          history_rebuilt: points?.some(({ source }) => source === "rebuilt") ?? false,
        }),
        ...linkWarnings(household),
      ],
    };
  },
});
